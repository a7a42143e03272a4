import type { ComponentChildren } from 'preact';
import { Icon } from '../parts/icon.tsx';

interface Props {
  back: { href: string; label: string };
  name: string;
  detail: string;
  children?: ComponentChildren;
}

/** The heading of a page that fills the window, with the way out of it. */
export function PlayTitle({ back, name, detail, children }: Props) {
  return (
    <div class="play-title">
      <a class="icon-button" href={back.href} aria-label={back.label}>
        <Icon name="back" />
      </a>
      <h1>
        {name} <small>{detail}</small>
      </h1>
      {children}
    </div>
  );
}
