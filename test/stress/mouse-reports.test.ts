import { expect, test } from 'vitest';
import { range } from '../../src/core/numbers.ts';
import { InputDecoder } from '../../src/ui/terminal/device/input.ts';

function decoded(...reads: string[]): unknown[] {
  const events: unknown[] = [];
  const decoder = new InputDecoder({
    key: (key) => events.push(key),
    pointer: (pointer) => events.push(pointer),
  });
  for (const text of reads) decoder.read(text);
  return events;
}

test.each([
  ['a press', '\x1b[<2;300;5M', [{ type: 'press', button: 'right', x: 299, y: 4 }]],
  ['a sideways turn of the wheel', '\x1b[<67;1;1M\x1b[<67;1;1m', [{ type: 'wheel', step: 1 }]],
  ['a report in the old form', '\x1b[M qx', []],
])('%s is read the same wherever it is cut', (_, report, events) => {
  for (const cut of range(report.length + 1)) {
    expect(decoded(report.slice(0, cut), `${report.slice(cut)}f`)).toMatchObject([...events, 'f']);
  }
});
