import type { ComponentType } from 'preact';
import { useLoaded } from './hooks.ts';
import { HomePage } from './pages/home.tsx';
import { UnreachablePage, WaitingPage } from './parts/page.tsx';
import { PlayPage } from './play/play-page.tsx';
import { type Route, route } from './router.ts';
import { VIEWS } from './views.ts';

type PageComponent = ComponentType<{ route: Route }>;

const loadProgress = async () => (await import('./progress/progress-page.tsx')).ProgressPage;

/** Pages that no first game needs are fetched when they are opened. */
const LATER_PAGES = new Map<string, () => Promise<PageComponent>>([
  ['analysis', loadAnalysis],
  ['how', async () => (await import('./pages/how-to-play.tsx')).HowToPlayPage],
  ['learn', async () => (await import('./learn/learn-page.tsx')).LearnPage],
  ['leaderboard', async () => (await import('./pages/leaderboard.tsx')).LeaderboardPage],
  ['review', async () => (await import('./pages/review.tsx')).ReviewPage],
  ['room', async () => (await import('./rooms/room-page.tsx')).RoomPage],
  ['together', async () => (await import('./rooms/together-page.tsx')).TogetherPage],
  ['settings', async () => (await import('./pages/settings.tsx')).SettingsPage],
  ['variants', async () => (await import('./pages/variants.tsx')).VariantsPage],
  ['progress', loadProgress],
  // Bookmarks have this address.
  ['stats', loadProgress],
]);

async function loadAnalysis(): Promise<PageComponent> {
  const view = Object.values(VIEWS).find((each) => each.loadAnalysis);
  return (await view?.loadAnalysis?.()) ?? HomePage;
}

export function App() {
  return <CurrentPage key={route.value.visit} route={route.value} />;
}

function CurrentPage({ route }: { route: Route }) {
  const [name, level] = route.path;
  const load = LATER_PAGES.get(name);
  if (load) return <LaterPage load={load} route={route} />;
  return level === undefined ? <HomePage /> : <PlayPage route={route} />;
}

function LaterPage({ load, route }: { load: () => Promise<PageComponent>; route: Route }) {
  const Page = useLoaded(() => load().catch(() => UnreachablePage));
  return Page ? <Page route={route} /> : <WaitingPage />;
}
