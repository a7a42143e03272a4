import type { ComponentChildren } from 'preact';
import { definitionOf, type GameId, isGameId } from '../../../games/registry.ts';
import type { Triple } from '../../../games/set/cards.ts';
import { describeEvent } from '../../../games/set/words.ts';
import { keyHelp, MINES_KEYS, SET_KEYS } from '../../shared/keys.ts';
import { BoardPicture } from '../mines/tile.tsx';
import { MissingPage, Page } from '../parts/page.tsx';
import { address, type Route } from '../router.ts';
import { CardRow } from '../set/card.tsx';
import { player } from '../state.ts';

const NOT_A_SET: Triple = [4, 31, 55];

/** A picture for each paragraph of the rules that has one. */
const pictures = (): Record<GameId, ComponentChildren[]> => ({
  mines: [
    <BoardPicture key="covered" rows={['.....', '.....', '.....']} />,
    <BoardPicture key="numbers" rows={['01110', '01*10', '01110']} />,
    <BoardPicture key="flags" rows={['001F.', '0012.', '0001F']} />,
    <BoardPicture
      key="chord"
      rows={['1F1..', '111..']}
      marks={{ 2: 'clue', 3: 'safe', 8: 'safe' }}
    />,
  ],
  set: [
    <Example key="set" cards={[0, 40, 80]} caption="A set: everything differs." />,
    <Example
      key="wrong"
      cards={NOT_A_SET}
      caption={describeEvent({ type: 'wrong', cards: NOT_A_SET }, player.palette)}
    />,
    <Example key="alike" cards={[14, 41, 68]} caption="A set: only the count differs." />,
  ],
});

const CONTROLS = {
  mines: {
    keys: MINES_KEYS,
    pointing:
      'With a mouse, left opens, right flags, and the middle button or both together chord. With a finger, tap to dig and hold to flag, or switch the two. Slide to pan, and pinch to zoom.',
  },
  set: { keys: SET_KEYS, pointing: 'Click or tap a card, or press the key that is shown on it.' },
};

export function HowToPlayPage({ route }: { route: Route }) {
  const game = route.path[1];
  if (!isGameId(game)) return <MissingPage>There is no such game.</MissingPage>;
  const { title, howToPlay, levels } = definitionOf(game);
  const illustrations = pictures()[game];
  return (
    <Page title={`How to play ${title}`} class="narrow">
      {howToPlay.map((paragraph, index) => (
        <div key={paragraph} class="panel lesson">
          {illustrations[index]}
          <p>{paragraph}</p>
        </div>
      ))}
      <h2>Controls</h2>
      <p>{CONTROLS[game].pointing}</p>
      <ul class="key-list">
        {keyHelp(CONTROLS[game].keys).map(({ keys, does }) => (
          <li key={keys}>
            <kbd>{keys}</kbd> {does}
          </li>
        ))}
      </ul>
      <a class="button primary" href={address(`${game}/${levels[0].id}`)}>
        Play {title}
      </a>
    </Page>
  );
}

function Example({ cards, caption }: { cards: Triple; caption: string }) {
  return (
    <figure>
      <CardRow cards={cards} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
