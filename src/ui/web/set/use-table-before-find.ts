import { useRef } from 'preact/hooks';
import type { SetView } from '../../../games/set/types.ts';

/** The table as it lay before the latest find, so that cards can be seen going from their places. */
export function useTableBeforeFind({ table, found }: SetView): SetView['table'] {
  const memory = useRef({ table, finds: found.length, before: [] as SetView['table'] }).current;
  if (found.length !== memory.finds) {
    memory.before = found.length === memory.finds + 1 ? memory.table : [];
  }
  Object.assign(memory, { table, finds: found.length });
  return memory.before;
}
