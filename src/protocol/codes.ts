/** No two of these are easily taken for each other. */
export const CODE_LETTERS = '23456789ABCDEFGHJKMNPQRSTVWXYZ';

/** docs/hosting.md shows how long one of these takes to guess. */
export const ROOM_CODE_LENGTH = 7;

/** A code in the one spelling that is stored, whatever its case, spaces and dashes. */
export function spellCode(typed: string): string {
  return typed.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
}
