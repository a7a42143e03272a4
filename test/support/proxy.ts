import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Device, type Fetch } from './api.ts';
import { freshHome } from './command.ts';
import { freePort } from './free-port.ts';
import { startServe } from './leaderboard.ts';

const CADDY = process.env.DEDUCE_CADDY || 'caddy';
const NO_CADDY = 'install Caddy on PATH, or set DEDUCE_CADDY to its program';

/** With these, Caddy listens on loopback alone and contacts nothing but the leaderboard. */
const LOOPBACK_ONLY = `{
	admin off
	auto_https off
	default_bind 127.0.0.1
}
`;

/** A suite that needs Caddy. Without it, the suite is skipped and says how to get it. */
export function describeBehindProxy(name: string, suite: () => void): void {
  if (process.env.DEDUCE_CADDY || !spawnSync(CADDY, ['version']).error) describe(name, suite);
  else {
    process.stderr.write(`Skipped "${name}": ${NO_CADDY}.\n`);
    it.skip(`${name} (${NO_CADDY})`);
  }
}

/** Runs the manual's recipe, with its two addresses changed and so with no TLS. */
export async function startBehindProxy(flags: string[] = []) {
  const recipe = readRecipe();
  const server = await startServe([...recipe.serveFlags, ...flags]);
  const url = `http://127.0.0.1:${await freePort()}`;
  const site = recipe.caddyfile
    .replace(/127\.0\.0\.1:3816\b/, new URL(server.url).host)
    .replace('games.example.org', url);
  await startCaddy(recipe.caddyArguments, LOOPBACK_ONLY + site);
  const ask: Fetch = (path, init) => fetch(new URL(path, url), init);
  return { url, server, fetch: ask, guest: new Device(ask) };
}

function readRecipe() {
  const manual = readFileSync('docs/hosting.md', 'utf8');
  const find = (pattern: RegExp, text: string) =>
    pattern.exec(text)?.[1] ?? expect.fail(`The manual's proxy recipe has no ${pattern}.`);
  const section = find(/^## TLS behind a proxy$(.+?)^## /ms, manual);
  return {
    serveFlags: find(/^deduce serve (.+)$/m, section).split(' '),
    caddyArguments: find(/^caddy (run .+)$/m, section).split(' '),
    caddyfile: find(/^```caddyfile\s+(games\.example\.org \{.+?)^```/ms, section),
  };
}

async function startCaddy(args: string[], caddyfile: string): Promise<void> {
  const folder = freshHome();
  writeFileSync(join(folder, 'Caddyfile'), caddyfile);
  const folders = { HOME: folder, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder };
  const caddy = spawn(CADDY, args, { cwd: folder, env: { PATH: process.env.PATH, ...folders } });
  let log = '';
  caddy.stderr.on('data', (text) => {
    log += text;
  });
  await once(caddy, 'spawn');
  const closed = once(caddy, 'close');
  onTestFinished(async () => {
    caddy.kill('SIGKILL');
    await closed;
  });
  await expect.poll(() => log).toContain('serving initial configuration');
}
