import { definitionOf, type GameId, isGameId } from '../../../games/registry.ts';
import { keyHelp } from '../../shared/keys.ts';
import { useLoaded } from '../hooks.ts';
import { MissingPage, Page, WaitingPage } from '../parts/page.tsx';
import { address, type Route } from '../router.ts';
import { VIEWS } from '../views.ts';

export function HowToPlayPage({ route }: { route: Route }) {
  const game = route.path[1];
  return isGameId(game) ? (
    <HowToPlay game={game} />
  ) : (
    <MissingPage>There is no such game.</MissingPage>
  );
}

function HowToPlay({ game }: { game: GameId }) {
  const { title, howToPlay, levels } = definitionOf(game);
  const pages = useLoaded(VIEWS[game].loadPages);
  if (!pages) return <WaitingPage />;
  const illustrations = pages.illustrations();
  return (
    <Page title={`How to play ${title}`} class="narrow">
      {howToPlay.map((paragraph, index) => (
        <div key={paragraph} class="panel lesson">
          {illustrations[index]}
          <p>{paragraph}</p>
        </div>
      ))}
      <h2>Controls</h2>
      <p>{pages.controlsHelp}</p>
      <ul class="key-list">
        {keyHelp(pages.bindings).map(({ keys, does }) => (
          <li key={keys}>
            <kbd>{keys}</kbd> {does}
          </li>
        ))}
      </ul>
      <a class="button primary" href={address(`${game}/${levels[0]}`)}>
        Play {title}
      </a>
    </Page>
  );
}
