import { useState } from 'preact/hooks';
import { range } from '../../../core/numbers.ts';
import { cardKeys } from '../../../games/set/key-layouts.ts';
import { PUZZLE_SETS } from '../../../games/set/levels.ts';
import type { SetMove, SetView } from '../../../games/set/types.ts';
import { counters, describeMissed } from '../../../games/set/words.ts';
import type { SetSession } from '../../../session/game-session.ts';
import { commandFor, SET_KEYS } from '../../shared/keys.ts';
import { playSetMove, timeUsed } from '../../shared/set/controls.ts';
import { NEW_GAME, WAYS_ON } from '../../shared/words.ts';
import { useLoaded } from '../hooks.ts';
import { useKeys } from '../keyboard.ts';
import { PlayFrame, Tool } from '../play/play-frame.tsx';
import { type StartGame, usePlay } from '../play/use-play.ts';
import { playSound } from '../sound.ts';
import { player, settings } from '../state.ts';
import { CardRow } from './card.tsx';
import { CardTable } from './table.tsx';

const POSITIONS = cardKeys('qwerty');

export function SetGame({ session, play: start }: { session: SetSession; play: StartGame }) {
  const play = usePlay(session, start);
  const { seat, options } = session;
  const { view, outcome } = seat.frame;
  const [message, setMessage] = useState('');
  const [missedIndex, setMissedIndex] = useState(0);
  const layout = settings.value['set.keyLayout'];
  const printedKeys = useLoaded(keysAsPrinted);
  const keys = layout === 'qwerty' ? (printedKeys ?? POSITIONS) : cardKeys(layout);

  const move = async (made: SetMove) => {
    setMessage(await playSetMove(session, made, player.palette));
    const event = seat.frame.view?.event?.type;
    playSound(event === 'found' || event === 'wrong' ? event : 'tap');
  };

  useKeys(({ key, position, repeat }) => {
    const chosenPlace = layout === 'qwerty' ? -1 : keys.indexOf(key);
    const card =
      seat.frame.view?.table[chosenPlace < 0 ? POSITIONS.indexOf(position) : chosenPlace];
    if (typeof card === 'number' && !outcome) {
      if (!repeat) void move({ type: 'pick', card });
      return true;
    }
    const command = commandFor(SET_KEYS, key);
    if (command !== 'more' && command !== 'hint') return play.run(command, repeat);
    if (!repeat) void move({ type: command });
    return true;
  });

  const missed = view?.ending?.missed ?? [];
  const isPuzzle = options.level === 'puzzle';
  return (
    <PlayFrame
      play={play}
      counters={view ? counters(view, options) : []}
      message={outcome ? describeMissed(outcome, missed.length) : message}
      backdrop={<TimeFill session={session} />}
      tools={
        <>
          {!isPuzzle && <Tool label="+3" press={() => move({ type: 'more' })} />}
          <Tool icon="hint" label="Hint" press={() => move({ type: 'hint' })} />
        </>
      }
      choices={[
        { label: WAYS_ON.resume, detail: NEW_GAME, press: play.actions.restart },
        { label: WAYS_ON.restart, detail: NEW_GAME, press: play.actions.restart },
        { label: WAYS_ON.home, press: play.actions.back },
      ]}
    >
      {view && (
        <CardTable
          view={view}
          labels={
            settings.value['set.keyLabels'] && !outcome
              ? keys.map((key) => key.toUpperCase())
              : undefined
          }
          shown={missed.at(missedIndex % missed.length)}
          pick={outcome ? undefined : (card) => move({ type: 'pick', card })}
        >
          {isPuzzle ? (
            <FoundSets view={view} />
          ) : (
            view.deckSize > 0 && <div class="deck" aria-hidden="true" />
          )}
        </CardTable>
      )}
      {missed.length > 1 && (
        <button
          type="button"
          class="button next-set"
          onClick={() => setMissedIndex(missedIndex + 1)}
        >
          Next set ({(missedIndex % missed.length) + 1} of {missed.length})
        </button>
      )}
    </PlayFrame>
  );
}

/** The colour that rises over a timed game. The browser moves it, so it costs no script. */
function TimeFill({ session }: { session: SetSession }) {
  const { running, deadlineMs, outcome } = session.seat.frame;
  if (deadlineMs === undefined || outcome === 'won') return null;
  return <RisingFill key={`${deadlineMs} ${running}`} session={session} />;
}

function RisingFill({ session }: { session: SetSession }) {
  const [used] = useState(timeUsed(session) ?? 0);
  const limitMs = session.options.limitMs ?? 0;
  const animationPlayState = session.seat.frame.running ? 'running' : 'paused';
  return (
    <div
      class="tide"
      style={{
        animationDuration: `${limitMs}ms`,
        animationDelay: `${-used * limitMs}ms`,
        animationPlayState,
      }}
    />
  );
}

function FoundSets({ view }: { view: SetView }) {
  return (
    <ol class="found" aria-label="Sets found">
      {range(PUZZLE_SETS).map((index) => (
        <li key={index}>{view.found[index] && <CardRow cards={view.found[index].cards} />}</li>
      ))}
    </ol>
  );
}

interface LayoutReader {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

/** What is printed on the card keys of this keyboard, in browsers that can tell. */
async function keysAsPrinted(): Promise<string[]> {
  const map = await (navigator as LayoutReader).keyboard?.getLayoutMap().catch(() => undefined);
  return POSITIONS.map((key) => map?.get(`Key${key.toUpperCase()}`) ?? key);
}
