import { Hono } from 'hono';
import * as z from 'zod/mini';
import { parse, parseJson } from '../../core/schema.ts';
import { REACHES, type SpotHost } from '../../protocol/spot-host.ts';

const start = z.object({ reach: z.enum(REACHES) });
const resume = z.object({ server: z.url() });

/** How the page starts a server for rooms. That is a second server, with no way to the history. */
export function roomServerRoutes(host: SpotHost): Hono {
  const app = new Hono();
  app.post('/start', async (context) => {
    const { reach } = parse(start, parseJson(await context.req.text()));
    return context.json({ url: await host.start(reach) });
  });
  app.post('/resume', async (context) => {
    await host.resume(parse(resume, parseJson(await context.req.text())).server);
    return context.json(null);
  });
  return app;
}
