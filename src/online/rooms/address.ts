import { quoted } from '../../core/plain-text.ts';
import { InputError } from '../../core/result.ts';
import { spellCode } from '../../protocol/codes.ts';
import { parseServerUrl } from '../api.ts';

export interface RoomAddress {
  server: string;
  code: string;
}

export function linkTo({ server, code }: RoomAddress): string {
  return `${server}/#/room/${code}`;
}

/** Reads a link or a code as people paste or type it. A code alone names no server. */
export function parseInvitation(typed: string): { server?: string; code: string } {
  if (typed.trim() === '') throw new InputError("Type or paste the room's code or link.");
  const [, address, linked] = /([^\s<("']+?)\/?(?:#|%23)\/?room\/([a-z\d-]+)/i.exec(typed) ?? [];
  const code = spellCode(linked ?? typed);
  if (!/^[A-Z\d]+$/.test(code)) {
    throw new InputError(`${quoted(typed)} is not a room's code or link.`);
  }
  return address ? { server: parseServerUrl(address), code } : { code };
}
