/** No two of these are easily taken for each other. */
export const CODE_LETTERS = '23456789ABCDEFGHJKMNPQRSTVWXYZ';

/** docs/hosting.md shows how long one of these takes to guess. */
export const ROOM_CODE_LENGTH = 7;

const ROOM_CODE = new RegExp(`^[${CODE_LETTERS}]{${ROOM_CODE_LENGTH}}$`);

export const isRoomCode = (spelled: string) => ROOM_CODE.test(spelled);

/** A code in the one spelling that is stored, whatever its case, spaces and dashes. */
export function spellCode(typed: string): string {
  return typed.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
}
