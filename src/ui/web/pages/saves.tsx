import { useEffect, useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../../core/result.ts';
import { dateAndTime } from '../../../core/words.ts';
import type { SavedGame } from '../../../history/history.ts';
import { ALL_SAVES } from '../../shared/menus.ts';
import { SecondPress } from '../../shared/second-press.ts';
import { describeSave, discardQuestion } from '../../shared/words.ts';
import { useLoaded } from '../hooks.ts';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { addressOfGame } from '../play/addresses.ts';
import { notices, player } from '../state.ts';

const SAVES_SHOWN = 3;

/** The saved games, each to continue or to discard. */
export function Saves() {
  const [discards, setDiscards] = useState(0);
  const [showsAll, setShowsAll] = useState(false);
  const saves = useLoaded(() => player.savedGames(), [discards]) ?? [];
  const secondPress = useMemo(() => new SecondPress(player.notices), []);
  useEffect(() => () => secondPress.cancel(), []);
  const pending = notices.value.length > 0 ? secondPress.pending : undefined;

  const discard = async (save: SavedGame) => {
    if (!secondPress.confirms(save.id, discardQuestion(save))) return;
    await player.discard(save).catch((error: unknown) => player.notices.say(messageOf(error)));
    setDiscards(discards + 1);
  };
  return (
    <div class="saves">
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
