import type { ComponentProps } from 'preact';

/** A button that submits no form. It has the usual look, unless it is given a class. */
export function Button(props: ComponentProps<'button'>) {
  return <button type="button" class="button" {...props} />;
}
