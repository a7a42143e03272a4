import type { GameId } from '../../../games/registry.ts';
import { REFEREED } from '../../shared/menus.ts';
import { useKeptSwitch, useLoaded } from '../hooks.ts';
import { refereedSwitchOf } from '../play/addresses.ts';
import { player } from '../state.ts';

/** Whether a page's levels are refereed, and the switch for it, which only a member is shown. */
export function useRefereedSwitch(game: GameId) {
  const joined = useLoaded(() => player.hasJoined());
  const [wantsReferee, setRefereed] = useKeptSwitch(refereedSwitchOf(game));
  const refereed = wantsReferee && joined === true;
  const refereedSwitch = joined && (
    <label class="refereed-switch">
      <input
        class="switch"
        type="checkbox"
        checked={refereed}
        onChange={() => setRefereed(!refereed)}
      />
      <span>
        {REFEREED.label} <small>{REFEREED.detail}</small>
      </span>
    </label>
  );
  return { refereed, refereedSwitch };
}
