import { GAME_IDS } from '../../games/registry.ts';
import { VIEWS } from './views.ts';
import './styles/base.css';
import './styles/pages.css';
import './styles/play.css';
import './styles/mines.css';
import './styles/set.css';
import './styles/leaderboard.css';
import './styles/review.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { acceptDrops } from './dropping.ts';
import { fetchChecksSoon, prepareOffline } from './offline.ts';
import { followAddress } from './router.ts';
import { openPlayer } from './state.ts';
import { dropStrayPresses } from './stray-presses.ts';

async function start(): Promise<void> {
  const workers = GAME_IDS.map((game) => [game, VIEWS[game].loadWorker]);
  await openPlayer(Object.fromEntries(workers));
  followAddress();
  acceptDrops();
  dropStrayPresses();
  const root = document.getElementById('app') ?? document.body;
  root.replaceChildren();
  render(<App />, root);
  fetchChecksSoon();
  void prepareOffline();
}

void start();
