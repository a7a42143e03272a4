import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { GameTypes } from '../../../core/game.ts';
import { ANALYZE_KEY } from '../../shared/analysis.ts';
import { commandFor, REPLAY_KEYS } from '../../shared/keys.ts';
import { SPEEDS } from '../../shared/playback.ts';
import type { ReviewedGame } from '../../shared/review.ts';
import type { ReplayProps } from '../game-view.ts';
import { useKeys } from '../keyboard.ts';
import { Button } from '../parts/button.tsx';
import type { IconName } from '../parts/icon.tsx';
import { Icon } from '../parts/icon.tsx';
import { Select } from '../parts/select.tsx';
import { address, go, rememberQuery, route } from '../router.ts';
import { Timeline } from './timeline.tsx';

const SPEED_OPTIONS = SPEEDS.map((speed) => ({ value: `${speed}`, label: `${speed}×` }));

interface Props extends ReplayProps<GameTypes> {
  /** The switch for the odds, in a game that has them. */
  odds?: { isOn: boolean };
  /** Where this moment is analyzed, in a game that has an analysis board. */
  analysisAddress?(): string;
  /** What the game has to say when the review has nothing. */
  remark?: string;
  /** What stands under the board, such as the proof that a note speaks of. */
  explanation?: ComponentChildren;
  children: ComponentChildren;
}

/** A finished game at any moment, with its timeline and its controls. */
export function ReplayFrame(props: Props) {
  const { reviewed, playback, redraw, odds, analysisAddress, remark, explanation, children } =
    props;
  useLayoutEffect(() => {
    if (returnToMoment(props)) redraw();
  }, [playback]);
  useEffect(() => {
    if (!playback.playing) return;
    const frame = requestAnimationFrame(() => redraw());
    return () => cancelAnimationFrame(frame);
  });

  const run = (command: string) => {
    if (command === 'back') history.back();
    else if (command === 'odds' && odds) odds.isOn = !odds.isOn;
    else if (command === 'analyze' && analysisAddress) {
      rememberMoment(props);
      go(analysisAddress());
    } else if (command !== 'try') playback.run(command);
    else if (!playback.isOver) go(addressToTry(reviewed, playback.step));
    redraw();
  };
  useKeys(({ key }) => {
    const command = commandFor([...REPLAY_KEYS, ANALYZE_KEY], key);
    // These scroll the page here, and the timeline does their job.
    if (!command || command.startsWith('leap')) return false;
    run(command);
    return true;
  });

  const aside = playback.notes.filter((note) => !reviewed.moments.includes(note));
  return (
    <section class="replay" aria-label="Replay">
      <div class="play-area">{children}</div>
      {explanation}
      <Timeline {...props} />
      <ReplayButtons {...props} run={run} />
      <p class="aside" role="status">
        {aside.map(({ title, text }) => `${title}. ${text}`).join(' ') || remark}
      </p>
    </section>
  );
}

/** Writes the moment into the address, for Back to find. */
function rememberMoment({ playback: { step, atMs, speed }, odds }: Props): void {
  const left = `${step}-${Math.floor(atMs)}`;
  rememberQuery(route.value, { left, speed, odds: odds?.isOn ? 'on' : undefined });
}

function returnToMoment({ playback, odds }: Props): boolean {
  const { query } = route.value;
  const [, step, atMs] = /^(\d+)(?:-(\d+))?$/.exec(query.get('left') ?? '') ?? [];
  if (!step) return false;
  playback.setSpeed(SPEEDS.find((speed) => `${speed}` === query.get('speed')) ?? playback.speed);
  if (odds && query.has('odds')) odds.isOn = true;
  playback.goTo(Number(step));
  if (atMs) playback.atMs = Math.min(Number(atMs), playback.endMs);
  return true;
}

function addressToTry({ summary }: ReviewedGame, step: number): string {
  // The page's own id, since a leaderboard's entry has another than its record.
  const [page, id] = route.value.path;
  const from = page === 'review' ? id : summary.id;
  return address(`${summary.game}/${summary.level}`, { from, step });
}

function ReplayButtons(props: Props & { run(command: string): void }) {
  const { playback, odds, analysisAddress, redraw, run } = props;
  const { playing, speed, isOver, progress } = playback;
  const control = (icon: IconName, label: string, command: string, kind = '') => (
    <Button class={`button icon-button ${kind}`} aria-label={label} onClick={() => run(command)}>
      <Icon name={icon} />
    </Button>
  );
  const changeSpeed = (value: string) => {
    playback.setSpeed(Number(value));
    redraw();
  };
  return (
    <div class="buttons">
      {control('back', 'Step back', 'backward')}
      {control(playing ? 'pause' : 'play', playing ? 'Pause' : 'Play', 'toggle', 'primary')}
      {control('next', 'Step on', 'forward')}
      <Select aria-label="Speed" options={SPEED_OPTIONS} value={`${speed}`} choose={changeSpeed} />
      {odds && (
        <Button class="button tool" aria-pressed={odds.isOn} onClick={() => run('odds')}>
          Odds
        </Button>
      )}
      <Button disabled={isOver} onClick={() => run('try')}>
        Try from here
      </Button>
      {analysisAddress && <Button onClick={() => run('analyze')}>Analyze</Button>}
      <small>{progress}</small>
    </div>
  );
}
