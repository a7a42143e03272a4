import type { Command } from 'commander';
import { exportLines } from '../../history/transfer.ts';
import { writeOut } from '../files.ts';
import { openHistory } from '../open-player.ts';
import { warn } from '../output.ts';

export function addCommand(program: Command): void {
  program
    .command('export')
    .description('write every finished game, a line each')
    .argument('[file]', 'where to write; standard output if left out')
    .action((file: string | undefined) => writeOut(file, exportLines(openHistory(), warn)));
}
