import type { CustomLevel } from '../../../core/game-definition.ts';
import { definitionOf, GAME_IDS, type GameId } from '../../../games/registry.ts';
import { levelEntries, REFEREED } from '../../shared/menus.ts';
import { TAGLINE } from '../../shared/words.ts';
import { useAttempt, useKeptSwitch, useLoaded } from '../hooks.ts';
import { PLAIN_HTTP_LIMITS } from '../offline.ts';
import { Problem, valuesOf } from '../parts/form.tsx';
import { Page } from '../parts/page.tsx';
import { addressToStart } from '../play/addresses.ts';
import { address, go } from '../router.ts';
import { player, settings } from '../state.ts';
import { VIEWS } from '../views.ts';
import { Saves } from './saves.tsx';

export function HomePage() {
  return (
    <Page title="" heading={TAGLINE} class="home">
      <p class="lead">You never have to guess, and every hint explains itself.</p>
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
  const joined = useLoaded(() => player.hasJoined());
  const [wantsReferee, setRefereed] = useKeptSwitch(`${game}-refereed`);
  const refereed = wantsReferee && joined === true;
  const entries = levelEntries(game, settings.value, refereed);
  const playable = entries.filter((entry) => 'request' in entry);
  const custom = entries.find((entry) => entry.kind === 'custom')?.custom;
  const { Poster } = VIEWS[game];
  return (
    <section class="panel game" aria-labelledby={game}>
      <div class={`poster poster-${game}`} aria-hidden="true">
        <Poster />
      </div>
      <header>
        <h2 id={game}>{title}</h2>
        <a href={address(`how/${game}`)}>
          How to play<span class="unseen"> {title}</span>
        </a>
        <p>{tagline}</p>
      </header>
      {[...new Set(playable.map(({ group }) => group))].map((group) => (
        <div key={group} class="levels">
          <h3>{group}</h3>
          {playable
            .filter((entry) => entry.group === group)
            .map(({ label, detail, badge, request }) => (
              <a key={label} class="level" href={addressToStart({ refereed, ...request })}>
                <strong>{label}</strong> <small>{detail}</small> {badge && <mark>{badge}</mark>}
              </a>
            ))}
        </div>
      ))}
      {joined && (
        <label class="refereed-switch">
          <input
            class="switch"
            type="checkbox"
            checked={refereed}
            onChange={() => setRefereed(!refereed)}
          />
          <span>
            {REFEREED.label} <small>{REFEREED.detail}</small>
          </span>
        </label>
      )}
      {custom && <CustomForm game={game} custom={custom} />}
    </section>
  );
}

function CustomForm({ game, custom }: { game: GameId; custom: CustomLevel }) {
  const { problem, attempt } = useAttempt();
  const start = (event: SubmitEvent) =>
    attempt(() => go(addressToStart({ game, level: custom.parse(valuesOf(event)) })));
  return (
    <details class="custom">
      <summary>{custom.title}</summary>
      <form onSubmit={start}>
        {custom.fields.map(({ label, value, max }) => (
          <label key={label} class="field">
            {label}{' '}
            <input name={label} type="number" min={1} max={max} defaultValue={value} required />
          </label>
        ))}
        <button type="submit" class="button primary">
          Play
        </button>
      </form>
      <Problem>{problem}</Problem>
    </details>
  );
}
