import { useState } from 'preact/hooks';
import { InputError } from '../../../core/result.ts';
import { dateAndTime } from '../../../core/words.ts';
import { levelOf, MAX_SIDE } from '../../../games/mines/levels.ts';
import { parseBoard } from '../../../games/mines/parse-board.ts';
import { definitionOf, GAME_IDS, type GameId } from '../../../games/registry.ts';
import { levelChoices } from '../../../session/requests.ts';
import {
  ALL_SAVES,
  DAILY,
  describeSave,
  levelName,
  REFEREED,
  TAGLINE,
} from '../../shared/words.ts';
import { useLoaded } from '../hooks.ts';
import { BoardPicture } from '../mines/tile.tsx';
import { Icon } from '../parts/icon.tsx';
import { Page } from '../parts/page.tsx';
import { address, go } from '../router.ts';
import { CardRow } from '../set/card.tsx';
import { player, settings } from '../state.ts';

const SAVES_SHOWN = 3;

const PICTURES = {
  mines: <BoardPicture rows={['001F....', '0122.F2.', '01F11121', '01110000']} />,
  set: <CardRow cards={[0, 40, 80]} />,
};

export function HomePage() {
  const saves = useLoaded(() => player.savedGames()) ?? [];
  const [showsAll, setShowsAll] = useState(false);
  return (
    <Page title="" heading={TAGLINE} class="home">
      <p class="lead">You never have to guess, and every hint explains itself.</p>
      <div class="saves">
        {saves.slice(0, showsAll ? undefined : SAVES_SHOWN).map((save) => (
          <a
            key={save.id}
            class="save"
            href={address(`${save.game}/${save.level}`, { game: save.id })}
          >
            <Icon name="play" />
            <strong>Continue</strong> {describeSave(save)}
            {showsAll && `, ${dateAndTime(save.savedAt)}`}
          </a>
        ))}
        {saves.length > SAVES_SHOWN && !showsAll && (
          <button type="button" class="button" onClick={() => setShowsAll(true)}>
            {ALL_SAVES}
          </button>
        )}
      </div>
      <div class="games">
        {GAME_IDS.map((game) => (
          <GamePanel key={game} game={game} />
        ))}
      </div>
    </Page>
  );
}

function GamePanel({ game }: { game: GameId }) {
  const { title, tagline } = definitionOf(game);
  const joined = useLoaded(() => player.hasJoined());
  // The levels that can be refereed, while the switch is on.
  const [refereed, setRefereed] = useState<readonly string[]>();
  const switchRefereeing = async () => {
    const { rankingRulesOf } = await import('../../../protocol/rankings.ts');
    setRefereed(refereed ? undefined : rankingRulesOf(game).levels);
  };
  const levels = levelChoices(game, settings.value).filter(
    ({ id }) => refereed?.includes(id) ?? true,
  );
  return (
    <section class="panel game" aria-labelledby={game}>
      <div class={`poster poster-${game}`} aria-hidden="true">
        {PICTURES[game]}
      </div>
      <header>
        <h2 id={game}>{title}</h2>
        <a href={address(`how/${game}`)}>
          How to play<span class="unseen"> {title}</span>
        </a>
        <p>{tagline}</p>
      </header>
      <div class="levels">
        {levels.map(({ id, detail }) => (
          <a key={id} class="level" href={address(`${game}/${id}`, { refereed: refereed && 'on' })}>
            <strong>{levelName(id)}</strong> <small>{detail}</small>
          </a>
        ))}
        <a class="level" href={address(joined ? `${game}/daily` : 'leaderboard')}>
          <strong>{DAILY.label}</strong>{' '}
          <small>{joined ? DAILY.detail : 'join a leaderboard'}</small>
        </a>
      </div>
      {joined && (
        <label class="refereed-switch">
          <input
            class="switch"
            type="checkbox"
            checked={refereed !== undefined}
            onChange={switchRefereeing}
          />
          <span>
            {REFEREED.label} <small>{REFEREED.detail}</small>
          </span>
        </label>
      )}
      {game === 'mines' && !refereed && <CustomBoard />}
    </section>
  );
}

function CustomBoard() {
  const [problem, setProblem] = useState('');
  const start = (event: SubmitEvent) => {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    try {
      const board = parseBoard(
        `${form.get('width')}x${form.get('height')}`,
        `${form.get('mines')}`,
      );
      go(address(`mines/${levelOf(board)}`));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem(error.message);
    }
  };
  return (
    <details class="custom">
      <summary>Custom board</summary>
      <form onSubmit={start}>
        <label>
          Width{' '}
          <input name="width" type="number" min={1} max={MAX_SIDE} defaultValue="20" required />
        </label>
        <label>
          Height{' '}
          <input name="height" type="number" min={1} max={MAX_SIDE} defaultValue="14" required />
        </label>
        <label>
          Mines <input name="mines" type="number" min={1} defaultValue="50" required />
        </label>
        <button type="submit" class="button primary">
          Play
        </button>
      </form>
      <p class="problem" role="alert">
        {problem}
      </p>
    </details>
  );
}
