import type { ComponentProps } from 'preact';

interface Props extends Omit<ComponentProps<'button'>, 'onClick'> {
  /** Whether it has been pressed once, and waits for a second press. */
  asking?: boolean;
  /** Whether a click leaves the focus on the board, so that Space still plays. */
  leavesFocus?: boolean;
  /** For a button that takes the focus while the key that led to it may still be down. */
  ignoresHeldEnter?: boolean;
  onClick(event: MouseEvent): unknown;
}

/** A button that submits no form. It has the usual look, unless it is given a class. */
export function Button(props: Props) {
  const { asking, leavesFocus, ignoresHeldEnter, onClick, class: kind = 'button', ...rest } = props;
  const dropHeldKey = (event: KeyboardEvent) => {
    const isUnwanted = asking || (ignoresHeldEnter && event.key === 'Enter');
    if (isUnwanted && event.repeat) event.preventDefault();
  };
  return (
    <button
      {...rest}
      type="button"
      class={asking ? `${kind} asking` : kind}
      // A double click, or a held Enter, is one slip and not two presses.
      onClick={(event) => (asking && event.detail === 2) || onClick(event)}
      onKeyDown={dropHeldKey}
      onMouseDown={(event) => leavesFocus && event.preventDefault()}
    />
  );
}
