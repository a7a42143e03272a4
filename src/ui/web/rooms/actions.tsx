import { useState } from 'preact/hooks';
import { messageOf } from '../../../core/result.ts';
import type { RoomAction } from '../../shared/rooms/room-controls.ts';
import { Button } from '../parts/button.tsx';
import { player } from '../state.ts';
import { useArrival } from '../stray-presses.ts';
import { useShownRoom } from './room-context.ts';

interface Props {
  actions: RoomAction[];
  class?: string;
  /** Called when one has been carried out. */
  done?(): void;
}

export function Actions({ actions, class: kind = 'actions', done }: Props) {
  return (
    <div class={`buttons ${kind}`}>
      {actions.map((action) => (
        <ActionButton key={action.id} action={action} done={done} />
      ))}
    </div>
  );
}

/** Others' doings bring and take these buttons, so each waits until it could have been seen. */
function ActionButton({ action, done }: { action: RoomAction; done?(): void }) {
  const { id, label, detail, isMain } = action;
  const { pending } = useShownRoom().room;
  const arrival = useArrival();
  const [isWaiting, setIsWaiting] = useState(false);
  const run = async () => {
    if (isWaiting) return;
    setIsWaiting(true);
    try {
      if (await action.run()) done?.();
    } catch (error) {
      player.notices.say(messageOf(error));
    }
    setIsWaiting(false);
  };
  return (
    <Button
      {...arrival}
      class={`button ${isMain ? 'primary' : ''} ${id === 'leave' ? 'leave' : ''}`}
      aria-busy={isWaiting}
      asking={pending === id}
      onClick={run}
    >
      <bdi>{label}</bdi> {detail && <small>{detail}</small>}
    </Button>
  );
}

export function Reactions({ done }: Pick<Props, 'done'>) {
  const { reactions } = useShownRoom().room;
  if (reactions.length === 0) return null;
  return (
    // A click leaves the focus on the board, so that Space still plays.
    <fieldset class="reactions" aria-label="Say" onMouseDown={(event) => event.preventDefault()}>
      <Actions actions={reactions} class="" done={done} />
    </fieldset>
  );
}
