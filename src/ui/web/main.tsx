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
import { prepareOffline } from './offline.ts';
import { followAddress } from './router.ts';
import { openPlayer } from './state.ts';

await openPlayer();
followAddress();
acceptDrops();
render(<App />, document.getElementById('app') ?? document.body);
void prepareOffline();
