import { describe, expect, it } from 'vitest';
import { API_ROOT, ROUTES } from '../../../src/protocol/routes.ts';
import { freshSqlite } from '../../support/databases.ts';
import { openLeaderboard, withAda } from '../../support/leaderboard.ts';

describe('the HTTP surface', () => {
  it('describes every route in OpenAPI, from its schemas', async () => {
    const { fetch } = await openLeaderboard(await freshSqlite());
    const document = await (await fetch('/api/openapi.json')).json();
    for (const [operationId, { path, method }] of Object.entries(ROUTES)) {
      expect(document).toHaveProperty(
        ['paths', API_ROOT + path, method.toLowerCase(), 'operationId'],
        operationId,
      );
    }
    const body = [
      'paths',
      `${API_ROOT}/players`,
      'post',
      'requestBody',
      'content',
      'application/json',
    ];
    expect(document).toHaveProperty([...body, 'schema', 'required'], ['name']);
  });

  it('sends security headers with pages, answers and refusals', async () => {
    const { fetch } = await openLeaderboard(await freshSqlite());
    const statuses = {
      '/': 200,
      '/healthz': 200,
      '/api/v1/me': 401,
      '/none': 404,
      '/%00': 404,
      '/%': 404,
    };
    for (const [path, status] of Object.entries(statuses)) {
      const response = await fetch(path);
      expect(response.status, path).toBe(status);
      expect(response.headers.get('content-security-policy')).toMatch(/default-src '(self|none)'/);
      expect(response.headers.get('x-content-type-options')).toBe('nosniff');
      expect(response.headers.get('x-frame-options')).toBe('DENY');
    }
  });

  it('lets a page on any host call the API, and read its refusals', async () => {
    const { fetch } = await openLeaderboard(await freshSqlite());
    const headers = {
      origin: 'https://example.org',
      'access-control-request-headers': 'authorization',
    };
    const preflight = await fetch('/api/v1/me', { method: 'OPTIONS', headers });
    expect(Object.fromEntries(preflight.headers)).toMatchObject({
      'access-control-allow-origin': '*',
      'access-control-allow-headers': expect.stringMatching(/authorization/i),
      'access-control-allow-methods': expect.stringContaining('PATCH'),
    });
    expect(Object.fromEntries((await fetch('/api/v1/me', { headers })).headers)).toMatchObject({
      'access-control-allow-origin': '*',
      'access-control-expose-headers': 'Retry-After',
    });
  });

  it('logs lines of JSON, with no token or code', async () => {
    const { logged, ada } = await withAda(await freshSqlite());
    const { code } = await ada.ask('makeCode');
    const { token } = await ada.ask('link', { body: { name: 'Ada', code } });
    expect(logged.map((line) => JSON.parse(line))).toMatchObject(
      ['players', 'link-codes', 'devices'].map((path) => ({
        path: `${API_ROOT}/${path}`,
        status: 200,
      })),
    );
    for (const secret of [ada.token, token, code]) expect(logged.join()).not.toContain(secret);
  });
});
