import { expose } from 'comlink';
import { importFiles } from './import-files.ts';

expose(importFiles);
