// The release with rooms: its server's database, and its client as requests and streams.
import { expect, test } from 'vitest';
import { RoomStream } from '../../../src/protocol/room-stream.ts';
import { heartbeatsIn, viewsIn } from '../../fixtures/format-2/room-reader.js';
import { describeOnPostgres } from '../../support/databases.ts';
import { startServe } from '../../support/leaderboard.ts';
import { NOON, stoppedAt } from '../clocks.ts';
import { expectToFit, frozenClient } from '../frozen-client.ts';
import { restorePostgres, restoreSqlite } from '../frozen-server.ts';
import { frozenJson, frozenText } from './fixtures.ts';

const exchanges = frozenJson('client-requests.json');
const schemas = frozenJson('client-schemas.json');

function checkRoom(room, label) {
  expectToFit(schemas.answers.room, room, label);
  if (room.view) expectToFit(schemas.views[(room.played ?? room.settings).game], room.view, label);
}

/** Gathers a stream's text for as long as it is open. */
function follow(request, { body }) {
  const stream = { request, text: '' };
  const write = (text: string) => {
    stream.text += text;
  };
  const reading = body.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({ write }));
  // The end of the test cuts it off.
  reading.catch(() => {});
  return stream;
}

async function expectStreamToLeadToRoom({ send }, stream) {
  const request = { ...stream.request, path: stream.request.path.replace('/events', '') };
  const { status, answer } = await send({ request });
  if (status === 200) await expect.poll(() => viewsIn(stream.text).at(-1)).toEqual(answer);
  expect(heartbeatsIn(stream.text)).toContain(NOON);
  for (const view of viewsIn(stream.text)) checkRoom(view, request.path);
}

async function expectToServe(database: string) {
  const { url } = await startServe(['--database', database], { env: stoppedAt(NOON) });
  const client = frozenClient(new URL(url).origin);
  const streams = [];
  for (const [index, exchange] of exchanges.entries()) {
    const { route, request } = exchange;
    const label = `request ${index}, ${route}`;
    if (route === 'roomEvents') {
      const response = await client.ask(request);
      expect(response.headers.get('content-type'), label).toMatch(/^text\/event-stream/);
      streams.push(follow(request, response));
      continue;
    }
    const { status, answer } = await client.send(exchange);
    const frozen = [exchange.status, client.filled(exchange.answer)];
    expect([status, answer], label).toMatchObject(frozen);
    if (status !== 200) expectToFit(schemas.failure, answer, label);
    else if (route === 'room') checkRoom(answer, label);
    else expectToFit(schemas.answers[route], answer, label);
  }
  for (const stream of streams) await expectStreamToLeadToRoom(client, stream);
}

const KEEPS = 'keeps its rooms, ratings and phrases, and answers as the client expects';

test(`a server's database on SQLite ${KEEPS}`, async () => {
  await expectToServe(restoreSqlite(frozenText('leaderboard.sql')));
});

describeOnPostgres("a server's database", () => {
  test(KEEPS, async () => {
    await expectToServe(await restorePostgres(frozenText('postgres.sql')));
  });
});

test("today's client reads the stream of the release's server", () => {
  const text = frozenText('room-events.txt');
  const [views, clocks] = [[], []];
  const stream = new RoomStream({
    view: (view) => views.push(view),
    clock: (now) => clocks.push(now),
  });
  stream.begin()(text);
  expect(views).toMatchObject(viewsIn(text));
  expect([views.at(-1).phase, clocks[0]]).toEqual(['over', NOON]);
});
