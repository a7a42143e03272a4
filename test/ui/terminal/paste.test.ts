import { expect, test, vi } from 'vitest';
import { InputDecoder } from '../../../src/ui/terminal/device/input.ts';

test('a paste that never ends does not swallow Ctrl+C', () => {
  const listener = { key: vi.fn(), pointer: vi.fn(), paste: vi.fn() };
  const decoder = new InputDecoder(listener);
  decoder.read('\x1b[200~some text');
  decoder.read('more\x03');
  expect(listener.key.mock.calls).toEqual([['ctrl_c']]);
  expect(listener.paste).not.toHaveBeenCalled();
});
