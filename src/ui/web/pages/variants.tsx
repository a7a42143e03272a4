import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { type GameId, isGameId } from '../../../games/registry.ts';
import { otherVariants } from '../../../games/variants.ts';
import { levelEntries, VARIANTS, variantsMenu } from '../../shared/menus.ts';
import { gameTitle } from '../../shared/words.ts';
import { useLoaded } from '../hooks.ts';
import { inGroups } from '../parts/groups.ts';
import { MissingPage, Page, UnreachablePage, WaitingPage } from '../parts/page.tsx';
import { addressOfHelp, addressToStart } from '../play/addresses.ts';
import type { Route } from '../router.ts';
import { settings } from '../state.ts';
import { VIEWS } from '../views.ts';
import { useRefereedSwitch } from './refereed-switch.tsx';

export function VariantsPage({ route }: { route: Route }) {
  const game = route.path[1];
  if (!isGameId(game) || otherVariants(game).length === 0) {
    return <MissingPage>There are no such variants.</MissingPage>;
  }
  return <Variants game={game} at={route.query.get('at')} />;
}

function Variants({ game, at }: { game: GameId; at: string | null }) {
  const pages = useLoaded(() => VIEWS[game].loadPages().catch(() => null));
  const { refereed, refereedSwitch } = useRefereedSwitch(game);
  useEffect(() => {
    const panel = document.getElementById(`variant-${at}`);
    panel?.scrollIntoView({ block: 'center' });
    panel?.querySelector<HTMLElement>('.level')?.focus({ preventScroll: true });
  }, [pages]);
  if (pages === null) return <UnreachablePage />;
  if (!pages) return <WaitingPage />;
  const { VariantPoster } = pages;
  const entries = variantsMenu(game);
  return (
    <Page title={`${VARIANTS} of ${gameTitle(game)}`}>
      {refereedSwitch}
      {inGroups(entries).map(({ group, members }) => (
        <section key={group}>
          <h2>{group}</h2>
          <div class="variants">
            {members.map((entry) => (
              <VariantPanel key={entry.variant} entry={entry} refereed={refereed}>
                {VariantPoster && <VariantPoster variant={entry.variant} />}
              </VariantPanel>
            ))}
          </div>
        </section>
      ))}
    </Page>
  );
}

interface PanelProps {
  entry: ReturnType<typeof variantsMenu>[number];
  refereed: boolean;
  /** Its picture. */
  children: ComponentChildren;
}

function VariantPanel({ entry, refereed, children }: PanelProps) {
  const { game, variant, label: name, detail: tagline } = entry;
  const levels = levelEntries(game, settings.value, refereed, variant);
  return (
    <article id={`variant-${variant}`} class="panel variant" aria-label={name}>
      <header>
        <h3>{name}</h3>
        <a href={addressOfHelp(game, variant)}>
          How to play<span class="unseen"> {name}</span>
        </a>
        <p>{tagline}</p>
      </header>
      <div aria-hidden="true">{children}</div>
      <div class="variant-levels">
        {levels
          .filter((level) => 'request' in level)
          .map(({ label, detail, request }) => (
            <a
              key={label}
              class="level"
              title={detail}
              href={addressToStart({ refereed, ...request })}
            >
              <span class="unseen">{name}, </span>
              <strong>{label}</strong>
            </a>
          ))}
      </div>
    </article>
  );
}
