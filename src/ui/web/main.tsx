import './styles/base.css';
import './styles/pages.css';
import './styles/home.css';
import './styles/play.css';
import './styles/mines.css';
import './styles/set.css';
import { render } from 'preact';
import { GAME_IDS } from '../../games/registry.ts';
import { App } from './app.tsx';
import { fetchChecksSoon, prepareOffline } from './offline.ts';
import { followAddress } from './router.ts';
import { openPlayer } from './state.ts';
import { dropStrayPresses } from './stray-presses.ts';
import { acceptDrops } from './transfer/dropping.ts';
import { VIEWS } from './views.ts';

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
