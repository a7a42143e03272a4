import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { PageNotices } from '../parts/notices.tsx';
import { useArrival } from '../stray-presses.ts';
import { Actions, Reactions } from './actions.tsx';
import { FormView } from './form.tsx';
import { InvitationView } from './invitation.tsx';
import { Log } from './log.tsx';
import { useShownRoom } from './room-context.ts';
import { Scores } from './scores.tsx';
import type { Asked } from './use-room.ts';

interface Props {
  asked: Asked;
  close(): void;
}

/** A form, a choice, or all of the room that a board leaves no space for. */
export function RoomDialog({ asked, close }: Props) {
  const { room } = useShownRoom();
  const arrival = useArrival(asked);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => {
      room.withdrawQuestion();
      // Closing it, unlike removing it, gives the focus back.
      element?.close();
    };
  }, []);
  useLayoutEffect(() => dialog.current?.querySelector('h2')?.focus(), [asked]);
  // A press that came too soon has left the focus on nothing, where Escape would leave the room.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) dialog.current?.querySelector('h2')?.focus();
  }, [arrival.style.pointerEvents]);
  const title = () => {
    if (asked.kind === 'menu') return room.title;
    return asked.kind === 'form' ? asked.form.title : asked.title;
  };
  return (
    <dialog
      ref={dialog}
      class={`panel room-dialog asks-${asked.kind}`}
      aria-labelledby="asked"
      onClose={close}
      {...arrival}
    >
      <header>
        <h2 id="asked" tabIndex={-1}>
          {title()}
        </h2>
        <Button class="icon-button" aria-label="Close" onClick={close}>
          <Icon name="close" />
        </Button>
      </header>
      <Content asked={asked} close={close} />
      <PageNotices />
    </dialog>
  );
}

function Content({ asked, close }: Props) {
  const { room } = useShownRoom();
  if (asked.kind === 'choice')
    return <Actions actions={asked.actions} class="choices" done={close} />;
  if (asked.kind === 'form') {
    return (
      <>
        {asked.form.help && <p>{asked.form.help}</p>}
        <FormView form={asked.form} submitted={(answer) => answer.then(close)} />
      </>
    );
  }
  return (
    <>
      <Actions actions={room.actions} done={close} />
      <Reactions done={close} />
      <Scores />
      <Log />
      {room.invitation && <InvitationView invitation={room.invitation} />}
    </>
  );
}
