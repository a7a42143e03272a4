import { InputError } from '../../../core/result.ts';
import { decodeText } from '../../../core/text.ts';
import type { Mines } from '../layout.ts';
import { isSide, MAX_SIDE } from '../levels.ts';
import { cutShort, holdsAt, LONGEST_NAME, nameFrom, plainName } from './bytes.ts';
import { dateFrom } from './dates.ts';
import {
  CLASSIC_SQUARE,
  checkEventCount,
  type EventKind,
  layoutWhere,
  type MouseEvent,
  otherRules,
  type Recording,
} from './recording.ts';

const BOARD_LINE = /^[ \t]*board[ \t]*:[ \t]*$/im;

/** Whether a text begins as RAWVF does. A note may well have a line "Board:" too. */
export function isRawvf(start: string): boolean {
  const hasSize = /^[ \t]*(width|height)[ \t]*:[ \t]*\d/im.test(start);
  return /^rawvf_version/i.test(start) || (hasSize && BOARD_LINE.test(start));
}

/** The time and the kind. A column and a row may follow, and then the pixels. */
const EVENT = /^(-?)(\d+)(?:[.,](\d+))?\s+(mv|lc|lr|rc|rr|mc|mr|sc|mt)\b/i;
const PIXELS = /\((-?\d+)\s+(-?\d+)\)/;

/** Programs' clocks and their last events differ by this much. */
const CLOCK_SLACK_MS = 100;

/** The text format that converters and several programs write, in any of its dialects. */
export function readRawvf(bytes: Uint8Array): Recording {
  const lines = linesOf(decodeText(bytes));
  const boardAt = lines.findIndex((line) => BOARD_LINE.test(line));
  if (boardAt < 0) throw new InputError('it is cut short, or has no "Board:" line');
  const header = headerOf(lines.slice(0, boardAt));
  const has = (key: string, value: string) => header.get(key)?.toLowerCase() === value;
  if (has('level', 'marathon') || has('mode', 'cheat')) throw otherRules();

  const layout = readLayout(header, lines.slice(boardAt + 1));
  const events = readEvents(lines.slice(boardAt + 1 + layout.height));
  const statedMs = Number.parseFloat(header.get('time') ?? '') * 1000;
  const player = header.get('player') ?? '';
  return {
    layout,
    squareSize: Number(header.get('squaresize') ?? CLASSIC_SQUARE),
    questionMarks: has('marks', 'on') || has('questionmarks', 'on'),
    leftChord: has('superclick', 'on'),
    events,
    mustEnd:
      events.length === 0 ||
      /^(won|win|lost|loss)$/i.test(header.get('status') ?? '') ||
      (!has('status', 'abandoned') && statedMs > events[events.length - 1].atMs + CLOCK_SLACK_MS),
    player: player.includes('\ufffd') ? playerInCodePage(bytes) : plainName(player),
    startedAt: dateFrom(header.get('timestamp') ?? ''),
  };
}

/** Those that are not blank, trimmed. Nearly all of a real file's lines are events. */
function linesOf(text: string): string[] {
  const lines: string[] = [];
  for (const [line] of text.matchAll(/\S[^\r\n]*/g)) {
    checkEventCount(lines.length + 1);
    lines.push(line.trimEnd());
  }
  return lines;
}

function headerOf(lines: string[]): Map<string, string> {
  const header = new Map<string, string>();
  for (const line of lines) {
    const colon = line.indexOf(':');
    if (colon > 0)
      header.set(line.slice(0, colon).trim().toLowerCase(), line.slice(colon + 1).trim());
  }
  return header;
}

function readLayout(header: Map<string, string>, lines: string[]): Mines {
  const [width, height] = ['Width', 'Height'].map((key) => {
    const side = Number(header.get(key.toLowerCase()));
    if (isSide(side)) return side;
    throw new InputError(`its ${key} is missing, or is not from 1 to ${MAX_SIDE}`);
  });
  if (lines.length <= height && (lines[height - 1] ?? '').length < width) throw cutShort();
  const rows = lines.slice(0, height);
  const badRow = rows.findIndex((row) => row.length !== width || /[^*0]/.test(row));
  if (badRow >= 0)
    throw new InputError(`row ${badRow + 1} of its board is not ${width} of * and 0`);
  const cells = rows.join('');
  return layoutWhere({ width, height }, (cell) => cells[cell] === '*');
}

function readEvents(lines: string[]): MouseEvent[] {
  const events: MouseEvent[] = [];
  for (const line of lines) {
    const [, sign, seconds, fraction = '', word] = EVENT.exec(line) ?? [];
    if (!word) continue;
    const kind = word.toLowerCase() as EventKind;
    const [, x, y] = PIXELS.exec(line) ?? [];
    if (x === undefined && kind !== 'mt') throw new InputError('one of its events is cut short');
    const atMs = Number(sign + seconds + fraction.padEnd(3, '0').slice(0, 3));
    events.push({ kind, atMs, x: Number(x), y: Number(y) });
  }
  if (/^-?[\d.]+(\s+\w)?$/.test(lines.at(-1) ?? '')) throw cutShort();
  return events;
}

/** A name that is not in UTF-8 is taken again from the file's own bytes. */
function playerInCodePage(bytes: Uint8Array): string | undefined {
  const key = 'Player:';
  const at = bytes.findIndex((_, place) => holdsAt(bytes, place, key));
  if (at < 0) return undefined;
  const rest = bytes.subarray(at + key.length, at + 4 * LONGEST_NAME);
  const end = rest.findIndex((byte) => byte === 10 || byte === 13);
  return nameFrom(end < 0 ? rest : rest.subarray(0, end));
}
