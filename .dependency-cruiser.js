import { readdirSync } from 'node:fs';

/** A folder imports only from the floors below it. See docs/architecture.md. */
const FLOORS = [
  ['core'],
  ['games'],
  ['history', 'protocol'],
  ['session'],
  ['online', 'learn'],
  ['ui/shared'],
  ['ui/prompt', 'ui/terminal', 'ui/web', 'server'],
  ['cli'],
];

const NEED_NODE = ['history/sqlite', 'ui/prompt', 'ui/terminal', 'server', 'cli'];

const GAMES = readdirSync('src/games', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** The files that list the games: the registry, the schemas, each face's views, and the commands. */
const LISTS_OF_GAMES =
  '^src/(games/(registry|record-schemas|room-play)|ui/[^/]+/views|cli/main)\\.tsx?$';

const within = (folders) => `^src/(${folders.join('|')})/`;

const floorRules = FLOORS.flatMap((folders, floor) =>
  folders.map((folder) => ({
    name: `${folder}-imports-downwards`,
    from: { path: within([folder]) },
    to: { path: '^src/', pathNot: within([folder, ...FLOORS.slice(0, floor).flat()]) },
  })),
);

const gameRules = GAMES.map((game) => ({
  name: `only-${game}-knows-${game}`,
  from: { path: '^src/', pathNot: [`/${game}/`, LISTS_OF_GAMES] },
  to: { path: `^src/.*/${game}/` },
}));

const otherRules = [
  { name: 'no-cycles', from: {}, to: { circular: true } },
  {
    name: 'no-node-in-shared-code',
    from: { path: '^src/', pathNot: within(NEED_NODE) },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'no-sqlite-in-shared-code',
    from: { path: '^src/', pathNot: within(NEED_NODE) },
    to: { path: within(['history/sqlite']) },
  },
  {
    name: 'the-server-is-no-client',
    from: { path: within(['server']) },
    to: { path: within(['session', 'online', 'ui']) },
  },
  {
    name: 'games-are-handed-their-clock-and-chance',
    // A game's index is the library's face, which hands them in for its callers.
    from: { path: within(['games']), pathNot: 'index\\.ts$' },
    to: { path: '^src/core/system\\.ts$' },
  },
  {
    name: 'rules-know-no-dealer-or-solver',
    from: { path: '^src/games/[^/]+/rules\\.ts$' },
    to: { path: '/(dealer\\.ts$|solver/)', reachable: true },
  },
];

export default {
  forbidden: [...floorRules, ...gameRules, ...otherRules].map((rule) => ({
    ...rule,
    severity: 'error',
  })),
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
