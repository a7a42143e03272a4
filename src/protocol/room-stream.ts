import { createParser } from 'eventsource-parser';
import * as z from 'zod/mini';
import { InputError } from '../core/result.ts';
import type { Instant, RoomView } from '../core/room/types.ts';
import { listOf, parse, parseJson, wholeNumber } from '../core/schema.ts';
import { applyChange, changeBetween } from './changes.ts';
import { LIMITS } from './limits.ts';
import { roomView } from './room-wire.ts';

// A room's stream is server-sent events, one for each `seq`:
//
//   : now 1798191000000                    the heartbeat, which comes first too
//
//   : temporary                            from a server that ends when its player's program does
//
//   id: 7
//   data: {"room":{"seq":7,...}}           the whole view, unless the stream resumes
//
//   id: 8
//   data: {"change":[[["seq"],8],...]}     the edits of changes.ts
//
// It ends with no last word. Opening it again gives 404 if the room has gone.

export function heartbeat(now: Instant): string {
  return `: now ${now}\n\n`;
}

export const TEMPORARY = ': temporary\n\n';

const FIELDS = Object.keys(roomView.shape) as (keyof RoomView)[];

/** How each field of a view was last seen to change. Readers' views have most fields in common. */
export type KnownEdits = Map<string, { before: unknown; after: unknown; json: string }>;

/** The event that brings a reader from one view to the next, or gives them their first. */
export function streamEvent(
  before: RoomView | undefined,
  room: RoomView,
  known: KnownEdits = new Map(),
): string {
  const data = before
    ? `{"change":[${editsBetween(before, room, known)}]}`
    : JSON.stringify({ room });
  return `id: ${room.seq}\ndata: ${data}\n\n`;
}

function editsBetween(one: RoomView, next: RoomView, known: KnownEdits): string {
  let all = '';
  for (const field of FIELDS) {
    const before = one[field];
    const after = next[field];
    if (before === after) continue;
    let edits = known.get(field);
    if (!edits || edits.before !== before || edits.after !== after) {
      const json = JSON.stringify(changeBetween(before, after, [field])).slice(1, -1);
      edits = { before, after, json };
      known.set(field, edits);
    }
    all += all && edits.json ? `,${edits.json}` : edits.json;
  }
  return all;
}

const DEEPEST_PATH = 16;
const index = wholeNumber(0);
const path = listOf(z.union([z.string(), index])).check(z.maxLength(DEEPEST_PATH));
const edit = z.union([
  z.tuple([path]),
  z.tuple([path, z.unknown()]),
  z.tuple([path, index, index, z.union([z.string(), listOf(z.unknown())])]),
]);
const message = z.object({ room: z.optional(z.unknown()), change: z.optional(listOf(edit)) });

export interface StreamListener {
  view(view: RoomView): void;
  /** The server's clock, at the start and at each heartbeat. */
  clock?(now: Instant): void;
  /** The server lasts only as long as some player's program. */
  temporary?(): void;
}

/** Follows a room through one stream after another. */
export class RoomStream {
  readonly #listener: StreamListener;
  /** As the server has it, with any field that this release does not know. */
  #sent: unknown;
  #seq: number | undefined;

  constructor(listener: StreamListener) {
    this.#listener = listener;
  }

  /** The headers with which the next stream carries on from the last. */
  get resumeHeaders(): Record<string, string> {
    return this.#seq === undefined ? {} : { 'Last-Event-ID': `${this.#seq}` };
  }

  /**
   * Gives the function that takes a new stream's text as it comes. That throws an InputError at
   * anything unsound, and the stream after then starts with a whole view.
   */
  begin(): (text: string) => void {
    let unread = 0;
    const parser = createParser({
      onEvent: ({ data }) => {
        unread = 0;
        this.#take(data);
      },
      onComment: (comment) => {
        unread = 0;
        const now = /^now (\d{1,15})$/.exec(comment)?.[1];
        if (now) this.#listener.clock?.(Number(now));
        if (comment === 'temporary') this.#listener.temporary?.();
      },
    });
    return (text) => {
      unread += text.length;
      parser.feed(text);
      if (unread > 2 * LIMITS.bodyBytes) throw new InputError('an event is far too long');
    };
  }

  #take(data: string): void {
    const seqBefore = this.#seq;
    this.#seq = undefined;
    const { room, change } = parse(message, parseJson(data));
    this.#sent = change ? applyChange(this.#sent, change) : room;
    const view = parse(roomView, this.#sent);
    if (change && view.seq - 1 !== seqBefore) throw new InputError('an event is missing');
    this.#seq = view.seq;
    this.#listener.view(view);
  }
}
