// What programs may rely on. A later release may add to these lists, and never takes from them.
import { expect, test } from 'vitest';
import { openApiDocument } from '../../src/server/api/openapi.ts';
import { run } from '../support/command.ts';

const EXPORTS = {
  'deduce-games': 'InputError Match seededRandom',
  'deduce-games/mines':
    'MINES_LEVELS Mines analyze chooseCells dealMines minesRules newGame readReplay review',
  'deduce-games/set':
    'FACE_DOWN SET_VARIANTS dealSet faceOf findGroups findSets isSet newGame setRules standardOptions variantFaceOf variantRules',
};

const BOARD = '--level --size --mines --deal';

const LEVEL = '--game --level --variant --deal';

const FLAGS = {
  '': '--version --prompt',
  mines: `${BOARD} --refereed --daily --against --seed --prompt --board --debug`,
  set: '--variant --level --refereed --daily --against --seed --prompt',
  room: '',
  'room new': '--game --mode --level --variant --host --port --name --prompt',
  'room join': '--name --watch --prompt',
  web: '--port --no-open',
  history: `${LEVEL} --outcome --whose --sort --reverse --limit --json --csv`,
  stats: '--json',
  forget: '',
  progress: `${LEVEL} --json`,
  names: '--mine --not-mine --all-mine --json',
  analyze: '',
  settings: '--reset --json',
  export: '--learning',
  learn: '--list --json --prompt',
  train: '--game --technique --sprint --seed --prompt',
  drills: '--game --technique --count --seed --json',
  import: '--mine',
  replay: '--move --prompt',
  review: '--json',
  convert: '--to',
  solve: '--mines --json',
  deal: `${BOARD} --start --count --seed --json`,
  autoplay: `${BOARD} --games --jobs --seed --record --game --bot --against --estimate --json`,
  leaderboard: '',
  'leaderboard join': '--name --code',
  'leaderboard recover': '--name --phrase',
  'leaderboard phrase': '--yes',
  'leaderboard show': '--game --level --variant --deal --board --period --day --page --json',
  'leaderboard send': '',
  'leaderboard rename': '',
  'leaderboard link': '',
  'leaderboard devices': '',
  'leaderboard revoke': '',
  'leaderboard leave': '--yes',
  'leaderboard delete': '--yes',
  serve: '--host --port --database --trust-proxy --rate-factor --log-level',
  host: '',
  'host held': '--database --json',
  'host record': '--database',
  'host approve': '--database',
  'host hide': '--database',
  'host ban': '--database',
  'host unban': '--database',
  'host backup': '--database',
  'host restore': '--database',
};

const ROUTES = {
  '/api/v1/players': 'post',
  '/api/v1/me': 'get patch delete',
  '/api/v1/link-codes': 'post',
  '/api/v1/devices': 'post',
  '/api/v1/devices/{id}': 'delete',
  '/api/v1/recovery-phrases': 'post',
  '/api/v1/recoveries': 'post',
  '/api/v1/leaderboards': 'get',
  '/api/v1/records': 'post',
  '/api/v1/records/{id}': 'get',
  '/api/v1/leaderboards/{game}/{level}': 'get',
  '/api/v1/games': 'post get',
  '/api/v1/games/{id}': 'get',
  '/api/v1/games/{id}/turns': 'post',
  '/api/v1/guests': 'post',
  '/api/v1/rooms': 'post get',
  '/api/v1/quick-matches': 'post',
  '/api/v1/rooms/{code}': 'get',
  '/api/v1/rooms/{code}/events': 'get',
  '/api/v1/rooms/{code}/players': 'post',
  '/api/v1/rooms/{code}/leave': 'post',
  '/api/v1/rooms/{code}/moves': 'post',
  '/api/v1/rooms/{code}/begin': 'post',
  '/api/v1/rooms/{code}/reactions': 'post',
  '/api/v1/rooms/{code}/start': 'post',
  '/api/v1/rooms/{code}/end': 'post',
  '/api/v1/rooms/{code}/settings': 'post',
  '/api/v1/rooms/{code}/removals': 'post',
  '/api/v1/rooms/{code}/computers': 'post',
  '/api/v1/rooms/{code}/rounds/{round}/records/{player}': 'get',
  '/api/v1/rooms/{code}/results.csv': 'get',
  '/api/v1/ratings/{game}/{mode}': 'get',
};

test.each(Object.entries(EXPORTS))('%s exports just what is promised', async (name, exports) => {
  expect(
    Object.keys(await import(name))
      .sort()
      .join(' '),
  ).toBe(exports);
});

/** The flags of a command and of all below it, as their help gives them. */
async function flagsUnder(command: string[]): Promise<[string, string][]> {
  const { stdout } = await run([...command, '--help']);
  const [options, commands = ''] = stdout.split('\nCommands:\n');
  const flags = [...options.matchAll(/^ {2}(?:-\w, )?(--(?!help)[\w-]+)/gm)].map(
    ([, flag]) => flag,
  );
  const below = [...commands.matchAll(/^ {2}(?!help)(\w+)/gm)].map(([, name]) =>
    flagsUnder([...command, name]),
  );
  return [[command.join(' '), flags.join(' ')], ...(await Promise.all(below)).flat()];
}

test('the commands and their flags', async () => {
  expect(Object.fromEntries(await flagsUnder([]))).toEqual(FLAGS);
});

test('the routes', () => {
  const paths = Object.entries(openApiDocument('0').paths);
  const methods = paths.map(([path, operations]) => [path, Object.keys(operations).join(' ')]);
  expect(Object.fromEntries(methods)).toEqual(ROUTES);
});
