import { useEffect, useMemo, useState } from 'preact/hooks';
import { range } from '../../../core/numbers.ts';
import { capitalized } from '../../../core/words.ts';
import type { SetTypes, SetView } from '../../../games/set/types.ts';
import { inPairs } from '../../../games/set/variants/groups.ts';
import { variantOf } from '../../../games/set/variants/variants.ts';
import type { GameSession } from '../../../session/game-session.ts';
import { commandFor } from '../../shared/keys.ts';
import { SetControls } from '../../shared/set/controls.ts';
import { SET_KEYS } from '../../shared/set/keys.ts';
import type { PlayProps } from '../game-view.ts';
import { useRedraw } from '../hooks.ts';
import { useKeys } from '../keyboard.ts';
import { Button } from '../parts/button.tsx';
import { PlayFrame } from '../play/play-frame.tsx';
import { Tool } from '../play/tool.tsx';
import { usePlay } from '../play/use-play.ts';
import { playSound } from '../sound.ts';
import { player, settings } from '../state.ts';
import { CardRow } from './card.tsx';
import { FeatureMessage } from './features.tsx';
import { CardTable } from './table.tsx';
import { type Spot, useCardKeys } from './use-card-keys.ts';

export function SetGame({ session, start, Frame = PlayFrame }: PlayProps<SetTypes>) {
  const play = usePlay(session, start);
  const { seat, options } = session;
  const { outcome } = seat.frame;
  const redraw = useRedraw();
  const moved = () => {
    const event = seat.frame.view?.event?.type;
    playSound(event === 'found' || event === 'wrong' ? event : 'tap');
    redraw();
  };
  const controls = useMemo(() => new SetControls(player, session, moved), [session]);
  const [missedIndex, setMissedIndex] = useState(0);
  const { view, changesInMs, features } = controls;
  const { keys, spotOf } = useCardKeys(view?.table.length ?? 0);
  const pick = ({ row, index }: Spot) =>
    row === 'chain' ? controls.pickInChain(index) : controls.pickPlace(index);

  useEffect(() => {
    if (changesInMs === undefined) return;
    const timer = setTimeout(redraw, changesInMs);
    return () => clearTimeout(timer);
  });

  useKeys((press) => {
    const { key, repeat } = press;
    const spot = spotOf(press);
    const card = seat.frame.view?.[spot.row]?.[spot.index];
    if (typeof card === 'number' && !outcome) {
      if (!repeat) pick(spot);
      return true;
    }
    const command = commandFor(SET_KEYS, key);
    return repeat ? command !== undefined : controls.run(command) || play.run(command, repeat);
  });

  const missed = view?.ending?.missed ?? [];
  const isPuzzle = options.level === 'puzzle';
  return (
    <Frame
      play={play}
      counters={controls.counters}
      controls={controls}
      backdrop={<TimeFill session={session} controls={controls} />}
      message={features && <FeatureMessage message={controls.message} table={features} />}
      tools={
        <>
          {controls.offersMore && <Tool label="+3" press={() => controls.run('more')} />}
          {controls.offersHints && (
            <Tool icon="hint" label="Hint" press={() => controls.run('hint')} />
          )}
        </>
      }
    >
      {view && (
        <CardTable
          view={view}
          keys={settings.value['set.keyLabels'] && !outcome ? keys : undefined}
          completers={outcome ? undefined : controls.completers}
          shown={missed.at(missedIndex)}
          pick={outcome ? undefined : pick}
        >
          {isPuzzle ? (
            <FoundSets view={view} />
          ) : (
            view.deckSize > 0 && <div class="deck" aria-hidden="true" />
          )}
        </CardTable>
      )}
      {missed.length > 1 && (
        <Button
          class="button next-set"
          onClick={() => setMissedIndex((missedIndex + 1) % missed.length)}
        >
          {`Next ${controls.variant.group.name} (${missedIndex + 1} of ${missed.length})`}
        </Button>
      )}
    </Frame>
  );
}

/** The colour that rises over a timed game. The browser moves it, so it costs no script. */
function TimeFill({
  session,
  controls,
}: {
  session: GameSession<SetTypes>;
  controls: SetControls;
}) {
  const { running, deadlineMs, outcome } = session.seat.frame;
  const key = `${deadlineMs} ${running}`;
  const used = useMemo(() => controls.timeUsed, [key]);
  const { limitMs = 0 } = session.options;
  if (used === undefined || outcome === 'won') return null;
  const animation = `rise ${limitMs}ms linear ${-used * limitMs}ms both ${running ? 'running' : 'paused'}`;
  return <div key={key} class="time-fill" style={{ animation }} />;
}

function FoundSets({ view }: { view: SetView }) {
  const { group, puzzle = 0 } = variantOf(view);
  const found = view.found.map(({ cards }) => inPairs(group, cards));
  return (
    <ol
      class="found"
      aria-label={`${capitalized(group.name)}s found`}
      style={{ '--size': group.size, '--abreast': Math.ceil(puzzle / 2) }}
    >
      {range(puzzle).map((index) => (
        <li key={index}>{found[index] && <CardRow cards={found[index]} />}</li>
      ))}
    </ol>
  );
}
