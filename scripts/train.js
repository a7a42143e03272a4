// Node 20 cannot run TypeScript, so the training is bundled first.
import { execFileSync } from 'node:child_process';
import { build } from 'rolldown';

const FOLDER = 'node_modules/.cache/training';

await build({
  input: ['training/train.ts', 'training/worker.ts'],
  platform: 'node',
  output: { dir: FOLDER, entryFileNames: '[name].mjs', chunkFileNames: '[name].mjs' },
});
execFileSync(process.execPath, [`${FOLDER}/train.mjs`], { stdio: 'inherit' });
