// Loaded into a measured process. It reports the CPU used once the start is over, and peak memory.
const { writeSync } = require('node:fs');
const { peakMegabytes } = require('./memory.cjs');

const SETTLE_MS = 2000;
const WATCH_MS = 3000;

setTimeout(() => {
  const before = process.cpuUsage();
  setTimeout(() => {
    const { user, system } = process.cpuUsage(before);
    const cpuPercent = ((user + system) / 1000 / WATCH_MS) * 100;
    const megabytes = peakMegabytes();
    writeSync(1, `<probe>${JSON.stringify({ cpuPercent, megabytes })}</probe>`);
  }, WATCH_MS);
}, SETTLE_MS);
