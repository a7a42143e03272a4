import { type GameId, isGameId } from '../../../games/registry.ts';
import { otherVariants, variantOrUsual } from '../../../games/variants.ts';
import { bindingsWith } from '../../shared/keys.ts';
import { gameTitle } from '../../shared/words.ts';
import { useLoaded } from '../hooks.ts';
import { KeyList } from '../parts/key-list.tsx';
import { MissingPage, Page, UnreachablePage, WaitingPage } from '../parts/page.tsx';
import { address, type Route } from '../router.ts';
import { settings } from '../state.ts';
import { VIEWS } from '../views.ts';

export function HowToPlayPage({ route }: { route: Route }) {
  const [, game, variant] = route.path;
  if (!isGameId(game) || (variant && !otherVariants(game).some(({ id }) => id === variant))) {
    return <MissingPage>There is no such game.</MissingPage>;
  }
  return <HowToPlay game={game} variant={variant} />;
}

function HowToPlay({ game, variant }: { game: GameId; variant?: string }) {
  const { howToPlay, levels } = variantOrUsual(game, variant);
  const title = gameTitle(game, variant);
  const pages = useLoaded(() => VIEWS[game].loadPages().catch(() => null));
  if (pages === null) return <UnreachablePage />;
  if (!pages) return <WaitingPage />;
  const illustrations = pages.illustrations(variant);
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
      <KeyList bindings={bindingsWith(pages.bindings, settings.value)} />
      <a class="button primary" href={address(`${game}/${levels[0]}`)}>
        Play {title}
      </a>
    </Page>
  );
}
