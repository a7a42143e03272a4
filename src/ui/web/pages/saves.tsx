import { useState } from 'preact/hooks';
import { messageOf } from '../../../core/result.ts';
import { dateAndTime } from '../../../core/words.ts';
import type { SavedGame } from '../../../history/history.ts';
import { ALL_SAVES } from '../../shared/menus.ts';
import { describeSave, discardQuestion } from '../../shared/words.ts';
import { useKeptSwitch, useWindowEvent } from '../hooks.ts';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { OutOfReach, useNeeded } from '../parts/loading.tsx';
import { addressOfGame } from '../play/addresses.ts';
import { player } from '../state.ts';
import { useSecondPress } from '../use-second-press.ts';

const SAVES_SHOWN = 3;

/** The saved games, each to continue or to discard. */
export function Saves() {
  const [loads, setLoads] = useState(0);
  const loadAgain = () => setLoads(loads + 1);
  // Another tab, or the terminal, may have played on meanwhile.
  useWindowEvent('focus', loadAgain);
  const [showsAll, setShowsAll] = useKeptSwitch('all-saves');
  const { value: saves = [], failure } = useNeeded(() => player.needSavedGames(), [loads]);
  const { secondPress, pending } = useSecondPress();

  const discard = async (save: SavedGame) => {
    if (!secondPress.confirms(save.id, discardQuestion(save))) return;
    await player.discard(save).catch((error: unknown) => player.notices.say(messageOf(error)));
    loadAgain();
  };
  return (
    <div class="saves">
      {failure && <OutOfReach {...failure} problem="Your saved games are out of reach." />}
      {saves.slice(0, showsAll ? undefined : SAVES_SHOWN).map((save) => (
        <div key={save.id} class="save-row">
          <a class="save" href={addressOfGame(save)}>
            <Icon name="play" />
            <span>
              <strong>Continue</strong> {describeSave(save)}
              {showsAll && `, ${dateAndTime(save.savedAt)}`}
            </span>
          </a>
          <Button
            class="icon-button"
            aria-label={`Discard ${describeSave(save)}`}
            asking={pending === save.id}
            onClick={() => discard(save)}
          >
            <Icon name="close" />
          </Button>
        </div>
      ))}
      {saves.length > SAVES_SHOWN && !showsAll && (
        <Button onClick={() => setShowsAll(true)}>{ALL_SAVES}</Button>
      )}
    </div>
  );
}
