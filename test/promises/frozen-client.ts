import { expect } from 'vitest';
import { fromJSONSchema } from 'zod';

export function expectToFit(schema, data, label) {
  expect(fromJSONSchema(schema).safeParse(data).error?.issues, label).toBeUndefined();
}

/** Tokens, ids and codes differ in each run. They are frozen as `<name>`, and `gives` finds them. */
export function frozenClient(url: string) {
  const known = new Map();
  const filled = (data) =>
    JSON.parse(JSON.stringify(data).replace(/<\w+>/g, (name) => known.get(name)));

  function ask(request) {
    const { path, ...init } = filled(request);
    return fetch(url + path, { ...init, redirect: 'manual' });
  }

  async function send({ request, gives = {} }) {
    const response = await ask(request);
    const isCsv = response.headers.get('content-type')?.startsWith('text/csv');
    const answer = await (isCsv ? response.text() : response.json());
    for (const [name, place] of Object.entries(gives)) {
      known.set(
        name,
        place.reduce((part, key) => part?.[key], answer),
      );
    }
    return { status: response.status, headers: response.headers, answer };
  }
  return { url, ask, send, filled };
}
