import type { ComponentProps } from 'preact';

interface Props extends Omit<ComponentProps<'button'>, 'onClick'> {
  /** Whether it has been pressed once, and waits for a second press. */
  asking?: boolean;
  onClick(event: MouseEvent): unknown;
}

/** A button that submits no form. It has the usual look, unless it is given a class. */
export function Button({ asking, onClick, class: kind = 'button', ...rest }: Props) {
  return (
    <button
      {...rest}
      type="button"
      class={asking ? `${kind} asking` : kind}
      // A double click, or a held Enter, is one slip and not two presses.
      onClick={(event) => (asking && event.detail === 2) || onClick(event)}
      onKeyDown={(event) => asking && event.repeat && event.preventDefault()}
    />
  );
}
