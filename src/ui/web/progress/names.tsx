import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../../core/words.ts';
import { markNames, type PlayerName, playerNames } from '../../../history/own-games.ts';
import { NAMES_HELP, NO_NAMES, shownName, WHOSE_GAMES } from '../../shared/progress/names.ts';
import type { QueryProps } from '../hooks.ts';
import { useAttempt, useFocusOnShow } from '../hooks.ts';
import { Button } from '../parts/button.tsx';
import { Problem } from '../parts/form.tsx';
import { OutOfReach, useNeeded } from '../parts/loading.tsx';
import { historyChanges, player } from '../state.ts';
import { namesAsked } from './names-asked.ts';

/** Asks which names are the player's own: after an import, on request, and while no game counts. */
export function Names({ isUrgent, query, change }: QueryProps & { isUrgent: boolean }) {
  const asked = query.has('names');
  const setAsked = (isAsked: boolean) => change({ names: isAsked ? 'on' : undefined });
  useEffect(() => {
    if (!namesAsked.value) return;
    namesAsked.value = false;
    setAsked(true);
  }, [namesAsked.value]);
  const { value: names, failure } = useNeeded(
    async () => (asked || isUrgent ? player.guard.need(playerNames) : undefined),
    [asked, isUrgent, historyChanges.value],
  );
  if (failure) return <OutOfReach {...failure} />;
  if (!names || !(asked || (isUrgent && names.length > 0))) return null;
  return <NamesForm names={names} isAsked={asked} setAsked={setAsked} />;
}

interface FormProps {
  names: PlayerName[];
  isAsked: boolean;
  setAsked(isAsked: boolean): void;
}

function NamesForm({ names, isAsked, setAsked }: FormProps) {
  const { problem, attempt } = useAttempt();
  const heading = useFocusOnShow<HTMLHeadingElement>();
  useEffect(() => heading.current?.scrollIntoView({ block: 'center' }), []);
  /** A box shows its change at once, though the history takes a moment. */
  const [changed, setChanged] = useState(new Map<string, boolean>());
  const mark = (marked: PlayerName[], isOwn: boolean) =>
    attempt(async () => {
      const texts = marked.map(({ name }) => name);
      setAsked(true);
      setChanged((before) => new Map([...before, ...texts.map((name) => [name, isOwn] as const)]));
      try {
        await player.guard.need((history) => markNames(history, texts, isOwn));
      } catch (error) {
        setChanged(new Map());
        throw error;
      } finally {
        historyChanges.value++;
      }
    });
  const claimAll = async () => {
    await mark(names, true);
    heading.current?.focus();
  };
  const isTicked = ({ name, isOwn }: PlayerName) => changed.get(name) ?? isOwn;
  const areAllOwn = names.every(isTicked);
  return (
    <section class="panel titled names">
      <h2 ref={heading} tabIndex={-1}>
        {WHOSE_GAMES}
      </h2>
      <p>{names.length > 0 ? NAMES_HELP : NO_NAMES}</p>
      <ul>
        {names.map((each) => (
          <li key={each.name}>
            <label>
              <input
                type="checkbox"
                checked={isTicked(each)}
                onChange={({ currentTarget }) => mark([each], currentTarget.checked)}
              />
              <bdi>{shownName(each.name)}</bdi> <small>{counted(each.games, 'game')}</small>
            </label>
          </li>
        ))}
      </ul>
      <Problem>{problem}</Problem>
      <div class="buttons">
        {!areAllOwn && (
          <Button class="button primary" onClick={claimAll}>
            All are mine
          </Button>
        )}
        {isAsked && (
          <Button class={areAllOwn ? 'button primary' : 'button'} onClick={() => setAsked(false)}>
            Done
          </Button>
        )}
      </div>
    </section>
  );
}
