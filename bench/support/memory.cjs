const { readFileSync } = require('node:fs');

/** This process's peak memory. On Linux, `maxRSS` begins at the size of the process that started it. */
exports.peakMegabytes = () => {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS / 1024;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]) / 1024;
};
