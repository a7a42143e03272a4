import { definitionOf, GAME_IDS, type GameId } from '../../../games/registry.ts';
import { levelEntries, type MenuEntry, STATISTICS } from '../../shared/menus.ts';
import { TAGLINE } from '../../shared/words.ts';
import { PLAIN_HTTP_LIMITS } from '../offline.ts';
import { inGroups } from '../parts/groups.ts';
import { Page } from '../parts/page.tsx';
import { addressOfHelp, addressOfVariants, addressToStart } from '../play/addresses.ts';
import { address } from '../router.ts';
import { settings } from '../state.ts';
import { VIEWS } from '../views.ts';
import { CustomForm } from './custom-form.tsx';
import { LearnNote } from './learn-note.tsx';
import { useRefereedSwitch } from './refereed-switch.tsx';
import { Saves } from './saves.tsx';

export function HomePage() {
  return (
    <Page title="" heading={TAGLINE} class="home">
      <LearnNote>No guessing by default, and every hint explains itself.</LearnNote>
      <Saves />
      <div class="games">
        {GAME_IDS.map((game) => (
          <GamePanel key={game} game={game} />
        ))}
      </div>
      {PLAIN_HTTP_LIMITS && (
        <p class="lead">
          <small>{PLAIN_HTTP_LIMITS}</small>
        </p>
      )}
    </Page>
  );
}

function GamePanel({ game }: { game: GameId }) {
  const { title, tagline } = definitionOf(game);
  const { refereed, refereedSwitch } = useRefereedSwitch(game);
  const entries = levelEntries(game, settings.value, refereed);
  const links = entries.flatMap((entry): (MenuEntry & { href: string }) | [] => {
    if (entry.kind === 'variants') return { ...entry, href: addressOfVariants(game, refereed) };
    return 'request' in entry
      ? { ...entry, href: addressToStart({ refereed, ...entry.request }) }
      : [];
  });
  const custom = entries.find((entry) => entry.kind === 'custom')?.custom;
  const { Poster } = VIEWS[game];
  return (
    <section class="panel game" aria-labelledby={game}>
      <div class={`poster poster-${game}`} aria-hidden="true">
        <Poster />
      </div>
      <header>
        <h2 id={game}>{title}</h2>
        <a href={address('progress', { game })}>
          {STATISTICS.label}
          <span class="unseen"> of {title}</span>
        </a>
        <a href={addressOfHelp(game)}>
          How to play<span class="unseen"> {title}</span>
        </a>
        <p>{tagline}</p>
      </header>
      <div class="level-groups">
        {inGroups(links).map(({ group, members }) => (
          <div key={group} class="levels" style={{ '--count': Math.min(members.length, 3) }}>
            <h3>{group}</h3>
            {members.map(({ label, detail, badge, href }) => (
              <a key={label} class="level" href={href}>
                <strong>{label}</strong> <small>{detail}</small> {badge && <mark>{badge}</mark>}
              </a>
            ))}
          </div>
        ))}
      </div>
      {refereedSwitch}
      {custom && <CustomForm game={game} custom={custom} />}
    </section>
  );
}
