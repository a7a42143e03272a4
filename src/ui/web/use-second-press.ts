import { useEffect, useMemo } from 'preact/hooks';
import { SecondPress } from '../shared/second-press.ts';
import { notices, player } from './state.ts';

/** A page's question, which goes with the page, and the action that waits for its second press. */
export function useSecondPress(): { secondPress: SecondPress; pending?: string } {
  const secondPress = useMemo(() => new SecondPress(player.notices), []);
  useEffect(() => () => secondPress.cancel(), []);
  // Reading the signal draws the page again when the question comes or goes.
  return { secondPress, pending: notices.value.length > 0 ? secondPress.pending : undefined };
}
