import { useEffect, useMemo } from 'preact/hooks';
import { ratio } from '../../../core/numbers.ts';
import type { MinesTypes } from '../../../games/mines/types.ts';
import type { SetTypes } from '../../../games/set/types.ts';
import { commandFor, REPLAY_KEYS } from '../../shared/keys.ts';
import { ReplayOdds } from '../../shared/mines/replay-odds.ts';
import { type Playback, SPEEDS } from '../../shared/playback.ts';
import type { ReviewedGame } from '../../shared/review.ts';
import { useKeys } from '../keyboard.ts';
import { Icon, type IconName } from '../parts/icon.tsx';
import { address, go, route } from '../router.ts';
import { player } from '../state.ts';
import { MinesReplayView, SetReplayView } from './stages.tsx';

interface Props {
  reviewed: ReviewedGame;
  playback: Playback;
  redraw(): void;
}

const TICKS_DRAWN = 100;

/** A finished game at any moment, with its timeline and its controls. */
export function Replay({ reviewed, playback, redraw }: Props) {
  const mines = reviewed.record.game === 'mines' ? (playback as Playback<MinesTypes>) : undefined;
  const odds = useMemo(() => mines && new ReplayOdds(mines, player.engine, redraw), [mines]);
  playback.tick();
  useEffect(() => {
    if (!playback.playing) return;
    const frame = requestAnimationFrame(() => redraw());
    return () => cancelAnimationFrame(frame);
  });

  const run = (command: string) => {
    if (command === 'back') history.back();
    else if (command === 'odds' && odds) odds.isOn = !odds.isOn;
    else if (command !== 'try') playback.run(command);
    else if (!playback.isOver) go(addressToTry(reviewed, playback.step));
    redraw();
  };
  useKeys(({ key }) => {
    const command = commandFor(REPLAY_KEYS, key);
    // These scroll the page here, and the timeline does their job.
    if (!command || command.startsWith('leap')) return false;
    run(command);
    return true;
  });
  const control = (icon: IconName, label: string, command: string, kind = '') => (
    <button
      type="button"
      class={`button icon-button ${kind}`}
      aria-label={label}
      onClick={() => run(command)}
    >
      <Icon name={icon} />
    </button>
  );

  const overlay = odds?.overlay();
  const aside = playback.notes.filter((note) => !reviewed.moments.includes(note));
  return (
    <section class="replay" aria-label="Replay">
      <div class="stage">
        {mines ? (
          <MinesReplayView playback={mines} chanceAt={overlay?.chanceAt} />
        ) : (
          <SetReplayView playback={playback as Playback<SetTypes>} />
        )}
      </div>
      <Timeline reviewed={reviewed} playback={playback} redraw={redraw} />
      <div class="buttons">
        {control('back', 'Step back', 'backward')}
        {control(
          playback.playing ? 'pause' : 'play',
          playback.playing ? 'Pause' : 'Play',
          'toggle',
          'primary',
        )}
        {control('next', 'Step on', 'forward')}
        <select
          aria-label="Speed"
          value={playback.speed}
          onChange={(event) => {
            playback.setSpeed(Number(event.currentTarget.value));
            redraw();
          }}
        >
          {SPEEDS.map((speed) => (
            <option key={speed} value={speed}>
              {speed}×
            </option>
          ))}
        </select>
        {odds && (
          <button
            type="button"
            class="button tool"
            aria-pressed={odds.isOn}
            onClick={() => run('odds')}
          >
            Odds
          </button>
        )}
        <button type="button" class="button" disabled={playback.isOver} onClick={() => run('try')}>
          Try from here
        </button>
        <small>{playback.progress}</small>
      </div>
      <p class="aside" role="status">
        {aside.map(({ title, text }) => `${title}. ${text}`).join(' ') || overlay?.legend}
      </p>
    </section>
  );
}

function addressToTry({ summary }: ReviewedGame, step: number): string {
  // The page's own id, since a leaderboard's entry has another than its record.
  return address(`${summary.game}/${summary.level}`, { from: route.value.path[1], step });
}

function Timeline({ reviewed: { review, moments }, playback, redraw }: Props) {
  const { atMs, endMs, progress } = playback;
  const ticks = review.notes.filter((note) => note.tone !== 'plain' && !moments.includes(note));
  const place = (timeMs: number) => ({ '--at': ratio(timeMs, endMs) ?? 1 });
  return (
    <div class="timeline" style={place(atMs)}>
      <div aria-hidden="true">
        {ticks.slice(0, TICKS_DRAWN).map((note, index) => (
          <span key={index} class={`pin ${note.tone}`} style={place(note.atMs)} />
        ))}
        {moments.map((moment, index) => (
          <span
            key={moment}
            class={`pin ${moment.tone}`}
            style={{
              ...place(moment.atMs),
              '--before': index,
              '--after': moments.length - 1 - index,
            }}
          >
            {index + 1}
          </span>
        ))}
      </div>
      <input
        type="range"
        aria-label="Time"
        aria-valuetext={progress}
        max={endMs}
        step="any"
        value={atMs}
        onInput={(event) => {
          playback.seek(Number(event.currentTarget.value));
          redraw();
        }}
      />
    </div>
  );
}
