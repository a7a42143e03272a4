import type { ComponentChildren } from 'preact';
import { SECTIONS } from '../../shared/menus.ts';
import { useFocusOnShow, useTitle } from '../hooks.ts';
import { address, route } from '../router.ts';
import { notices } from '../state.ts';
import { Button } from './button.tsx';
import { Icon } from './icon.tsx';
import { PageNotices } from './notices.tsx';

const ICONS = {
  learn: 'book',
  together: 'people',
  progress: 'chart',
  settings: 'settings',
} as const;

interface Props {
  title: string;
  /** The heading, where it differs from the title. */
  heading?: ComponentChildren;
  /** The part of the map that it belongs to, where its address does not say. */
  section?: keyof typeof ICONS;
  class?: string;
  children: ComponentChildren;
}

/** The frame of every page but a game's. */
export function Page({ title, heading = title, section, children, class: kind = '' }: Props) {
  useTitle(title);
  const current = section ?? route.value.path[0];
  const top = useFocusOnShow<HTMLHeadingElement>();
  return (
    <div class={`page ${kind}`}>
      <header class="masthead">
        <a class="brand" href={address('')}>
          <img src="./icon.svg" alt="" width="32" height="32" />
          Deduce
        </a>
        <nav aria-label="Sections">
          {SECTIONS.map(({ kind: path, label }) => (
            <a
              key={path}
              class="tool"
              href={address(path)}
              aria-current={current === path ? 'page' : undefined}
            >
              <Icon name={ICONS[path]} />
              {label}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <h1 ref={top} tabIndex={-1}>
          {heading}
        </h1>
        {children}
      </main>
      <PageNotices />
    </div>
  );
}

export function MissingPage({
  title = 'Nothing here',
  children,
  retry,
}: {
  title?: string;
  children: ComponentChildren;
  retry?(): unknown;
}) {
  return (
    <Page title={title}>
      <p class="lead">{children}</p>
      <div class="buttons">
        <a class="button primary" href={address('')}>
          Home
        </a>
        {retry && <Button onClick={retry}>Try again</Button>}
      </div>
    </Page>
  );
}

export function UnreachablePage() {
  return (
    <MissingPage>This page could not be loaded. Check your connection, and reload.</MissingPage>
  );
}

/** It fades in after a moment, so that a quick load shows no flash of it. */
export function WaitingPage() {
  return (
    <div class="waiting" role="status">
      <p>{notices.value.at(-1)?.text ?? 'Loading…'}</p>
      <a class="button" href={address('')}>
        Home
      </a>
    </div>
  );
}
