import { useLayoutEffect, useRef } from 'preact/hooks';
import type { AnyGame, GameId } from '../../../games/registry.ts';
import { variantOrUsual } from '../../../games/variants.ts';
import { noteIntroduced } from '../../shared/introduction.ts';
import { gameTitle } from '../../shared/words.ts';
import type { WebPages } from '../game-view.ts';
import { Button } from '../parts/button.tsx';
import { Page } from '../parts/page.tsx';
import { player } from '../state.ts';

interface Props {
  game: GameId;
  variant: string;
  pages: WebPages<AnyGame>;
  start(): void;
}

/** A variant's rule and an example, which a first game of it waits behind. */
export function Introduction({ game, variant, pages, start }: Props) {
  const buttons = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => buttons.current?.querySelector('button')?.focus({ preventScroll: true }),
    [],
  );
  const begin = () => {
    void noteIntroduced(player, game, variant);
    start();
  };
  return (
    <Page title={gameTitle(game, variant)} class="narrow introduction">
      <div class="panel lesson">
        <p>{variantOrUsual(game, variant).howToPlay[0]}</p>
        {pages.illustrations(variant)[0]}
      </div>
      <div ref={buttons} class="buttons">
        <Button class="button primary" ignoresHeldEnter onClick={begin}>
          Start
        </Button>
      </div>
    </Page>
  );
}
