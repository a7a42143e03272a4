import type { Command } from 'commander';
import { InputError } from '../../core/result.ts';
import { readPasted } from '../../games/mines/pasted-position.ts';
import { positionNamed } from '../../ui/terminal/mines/position-file.ts';
import { inFile } from '../files.ts';
import { isOnTerminal, play } from '../play.ts';

const NEEDS_TERMINAL =
  'The analysis board needs a full-screen terminal. For the odds and the next move as text, use: deduce solve FILE';

export function addCommand(program: Command): void {
  program
    .command('analyze')
    .description('paste or draw a position, and see its odds and the next move')
    .argument('[file]', 'a position as text or JSON, or its link')
    .action(async (file: string | undefined, _: unknown, command: Command) => {
      if (!isOnTerminal() || command.optsWithGlobals().prompt) throw new InputError(NEEDS_TERMINAL);
      const position = file === undefined ? undefined : await checkedText(file);
      await play({ analysis: { position } }, {});
    });
}

/** A file that holds no position says why on the normal screen. */
function checkedText(file: string): Promise<string> {
  return inFile(file, async () => {
    const text = await positionNamed(file);
    await readPasted(text);
    return text;
  });
}
