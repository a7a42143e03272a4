// npm run bench [-- SUITE...]. Each suite is a file in suites/ that yields its measures.
import { printMachine, printMeasure, printSkipped } from './support/report.js';

const SUITES = [
  'terminal',
  'replay',
  'variants',
  'history',
  'import',
  'progress',
  'review',
  'solver',
  'hints',
  'learn',
  'dealing',
  'autoplay',
  'web',
  'server',
  'rooms',
  'requests',
];

// Extra certificates triple the start of a bare Node, which would flatter every ratio to it.
delete process.env.NODE_EXTRA_CA_CERTS;

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !SUITES.includes(name));
if (unknown) {
  console.error(`There is no suite "${unknown}". Choose from: ${SUITES.join(', ')}.`);
  process.exit(2);
}

printMachine();
for (const name of asked.length > 0 ? asked : SUITES) {
  const { measures } = await import(`./suites/${name}.js`);
  for await (const measure of measures()) {
    if (measure.skipped) printSkipped(measure);
    else printMeasure(measure);
    if (measure.target && !measure.met) process.exitCode = 1;
  }
}
