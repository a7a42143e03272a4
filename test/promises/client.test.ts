// The first release's client, as the requests that it sent and what it demands of the answers.
import { Match } from 'deduce-games';
import { minesRules } from 'deduce-games/mines';
import { setRules } from 'deduce-games/set';
import { expect, test } from 'vitest';
import { frozenJson } from './fixtures.ts';
import { expectToFit, frozenClient } from './frozen-client.ts';
import { startFrozenServer } from './frozen-server.ts';

const exchanges = frozenJson('client-requests.json');
const schemas = frozenJson('client-schemas.json');
const RULES = { mines: minesRules, set: setRules };

const firstOf = (route) => exchanges.find((exchange) => exchange.route === route);

/** Gives the record's outcome, since the client replays each one that it is sent. */
function checkRecord(record, label) {
  expectToFit(schemas.answers.record, record, label);
  expectToFit(schemas.records[record.game], record, label);
  return Match.replay(RULES[record.game], record).outcome;
}

function checkAnswer(route, answer, label) {
  expectToFit(schemas.answers[route], answer, label);
  if (route === 'record') checkRecord(answer, label);
  if (!answer.frame) return;
  const { view, outcome } = answer.frame;
  expectToFit(schemas.views[answer.game], view, label);
  if (answer.game === 'mines') expect(view.tiles, label).toHaveLength(view.width * view.height);
  if (outcome) expect(checkRecord(answer.record, label), label).toBe(outcome);
}

const startClient = async () => frozenClient(await startFrozenServer());

test('each request is answered as the client expects', async () => {
  const { send, filled } = await startClient();
  for (const [index, exchange] of exchanges.entries()) {
    const label = `request ${index}, ${exchange.route}`;
    const { status, headers, answer } = await send(exchange);
    expect([status, answer], label).toMatchObject([exchange.status, filled(exchange.answer)]);
    expect(headers.get('access-control-allow-origin'), label).toBe('*');
    if (status === 200) checkAnswer(exchange.route, answer, label);
    else expectToFit(schemas.failure, answer, label);
  }
});

test('a page on another host may send each of them', async () => {
  const { url } = await startClient();
  for (const route of Object.keys(schemas.answers)) {
    const { method, path, headers } = firstOf(route).request;
    const names = Object.keys(headers);
    const response = await fetch(url + path.replace(/[<>]/g, ''), {
      method: 'OPTIONS',
      headers: {
        origin: 'http://localhost',
        'access-control-request-method': method,
        'access-control-request-headers': names.join(),
      },
    });
    const allowed = (what) => `${response.headers.get(`access-control-allow-${what}`)}`;
    expect([response.ok, allowed('origin')], route).toEqual([true, '*']);
    expect(allowed('methods'), route).toContain(method);
    for (const name of names) expect(allowed('headers').toLowerCase(), route).toContain(name);
  }
});

// Ordinary play provokes none of these, so a frozen upload is altered or repeated.
test('an upload that may yet be taken is refused so that the client keeps it', async () => {
  const { send } = await startClient();
  await send(firstOf('join'));
  const { request } = firstOf('upload');
  async function refusalOf(body) {
    const { status, headers, answer } = await send({ request: { ...request, body } });
    if (status !== 200) expectToFit(schemas.failure, answer, `${status}`);
    return { status, headers, code: answer.error?.code };
  }

  const tooNew = request.body.replace('"version":1', '"version":9999');
  expect(await refusalOf(tooNew)).toMatchObject({ status: 422, code: 'too-new' });

  let refusal;
  for (let tries = 0; tries < 2000 && refusal?.status !== 429; tries++) {
    refusal = await refusalOf(tooNew);
  }
  expect(refusal).toMatchObject({ status: 429, code: 'too-many-requests' });
  expect(refusal.headers.get('retry-after')).toMatch(/^[1-9]\d*$/);
  expect(refusal.headers.get('access-control-expose-headers')).toMatch(/retry-after/i);

  const tooLarge = request.body.padEnd(2 ** 20 + 1);
  expect(await refusalOf(tooLarge)).toMatchObject({ status: 413, code: 'too-large' });
});
