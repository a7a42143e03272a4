import { encode } from 'uqr';
import type { RemoteRoom } from '../../../session/rooms/room-visit.ts';

export interface Invitation {
  code: string;
  link: string;
  /** Rows of the link's QR code, true for dark. It needs a light margin of its own. */
  qr: boolean[][];
  /** No phone can follow such a link, so its QR code is shown only to one who asks. */
  isLoopback: boolean;
  /** What to do with them. */
  help: string;
}

export function invitationTo({ code, link, server }: RemoteRoom): Invitation {
  const isLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(server).hostname);
  const help = isLoopback
    ? 'This link works on this machine only.'
    : 'A friend opens the link, types a name, and is in.';
  return { code, link, qr: encode(link, { border: 0 }).data, isLoopback, help };
}
