// Loaded ahead of the command, to set its clocks. `clocks.ts` gives the query.
const query = new URL(import.meta.url).searchParams;
const startMs = Number(query.get('at'));

if (query.has('stopped')) performance.now = () => 0;
const now = () => startMs + Math.floor(performance.now());

globalThis.Date = new Proxy(Date, {
  construct: (real, args, target) => Reflect.construct(real, args.length ? args : [now()], target),
  get: (real, key) => (key === 'now' ? now : real[key]),
});
