// Loaded into a measured process. It reports peak memory, in megabytes, as the process ends.
const { writeSync } = require('node:fs');
const { peakMegabytes } = require('./memory.cjs');

process.on('exit', () => writeSync(2, `${peakMegabytes()}`));
