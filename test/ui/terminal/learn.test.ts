import { test } from 'vitest';
import { KEY, Terminal } from '../../support/terminal.ts';

test('Learn leads to a drill, whose answer then shows under Skills', async () => {
  const terminal = new Terminal([]);
  await terminal.clickOn('Take the first lesson');
  await terminal.waitFor(/Learn: Minesweeper.*Start here/s);
  terminal.type(KEY.right);
  await terminal.waitFor('Learn: Set');
  await terminal.clickOn('Skills');
  await terminal.waitFor(/Skills: Set.*not tried yet +Practise next/s);
  terminal.type(KEY.down + KEY.enter);
  await terminal.waitFor('0 of 10 done');
  terminal.type('123');
  await terminal.waitFor(/1 of 10 done.*(Right|Not that)\./s);
  terminal.type(KEY.escape);
  await terminal.waitFor(/Skills: Set.*% right in 1 try/s);
});
