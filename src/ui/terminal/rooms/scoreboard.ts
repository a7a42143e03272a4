import { clamp, sum } from '../../../core/numbers.ts';
import type { Caller } from '../../shared/rooms/one-screen.ts';
import type { Scoreboard, ScoreRow } from '../../shared/rooms/scoreboard.ts';
import { drawBadge } from '../draw/badge.ts';
import type { Canvas, Rect, Style } from '../draw/canvas.ts';
import type { Look } from '../draw/look.ts';
import { shortened, widthOf } from '../draw/text-width.ts';

const BADGE_WIDTH = 4;
const SHORTEST_NAME = 8;
const GAP = 2;
const BAR_WIDTH = 8;
/** What is kept for the notes, so that one that comes moves no column. */
const NOTES_WIDTH = 8;
const ENTRY_WIDTH = { least: 19, most: 38 };

interface Column {
  heading: string;
  cellOf(row: ScoreRow): string;
}

function nameStyle({ colours }: Look, { isYou, isAway }: ScoreRow): Style {
  if (isYou) return { fg: colours.accentText, bold: true };
  return isAway ? { fg: colours.muted } : {};
}

function barOf({ progress }: ScoreRow): string {
  if (progress === undefined) return '';
  return '█'.repeat(Math.floor(clamp(progress, 0, 1) * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
}

function columnsOf({ heading, rows }: Scoreboard): Column[] {
  const labels = new Set(rows.flatMap(({ figures }) => figures.map(({ label }) => label)));
  const figures = [...labels].map((label) => ({
    heading: label,
    cellOf: (row: ScoreRow) => row.figures.find((each) => each.label === label)?.value ?? '',
  }));
  const isOver = rows.every(({ place }) => place !== '');
  const all: Column[] = [
    { heading: 'Place', cellOf: ({ place }) => place },
    { heading, cellOf: ({ score }) => score },
    ...(isOver ? [] : [{ heading: '', cellOf: barOf }]),
    ...figures,
  ];
  return all.filter(({ cellOf }) => rows.some(cellOf));
}

/** A row for each player under a heading, with as many columns as fit. */
export function drawScoreTable(canvas: Canvas, look: Look, space: Rect, board: Scoreboard): void {
  const { rows } = board;
  const muted = { fg: look.colours.muted };
  const columns = columnsOf(board).map((column) => {
    const lengths = rows.map((row) => column.cellOf(row).length);
    return { ...column, width: GAP + Math.max(column.heading.length, ...lengths) };
  });
  const room = () => space.width - BADGE_WIDTH - sum(columns.map(({ width }) => width));
  while (room() < SHORTEST_NAME && columns.length > 0) columns.pop();
  const longestName = Math.max(...rows.map(({ name }) => widthOf(name)));
  const nameWidth = Math.max(SHORTEST_NAME, Math.min(longestName, room() - NOTES_WIDTH));

  const drawCells = (y: number, textOf: (column: Column) => string, style?: Style) =>
    columns.reduce(
      (x, column) => canvas.text(x, y, textOf(column).padStart(column.width), style),
      space.x + BADGE_WIDTH + nameWidth,
    );
  canvas.text(space.x, space.y, 'Players', muted);
  drawCells(space.y, ({ heading }) => heading, muted);
  rows.forEach((row, index) => {
    const y = space.y + 1 + index;
    drawBadge(canvas, look, space.x, y, row);
    canvas.text(space.x + BADGE_WIDTH, y, shortened(row.name, nameWidth), nameStyle(look, row));
    const x = drawCells(y, ({ cellOf }) => cellOf(row), { bold: row.isYou }) + GAP;
    const notes = row.isYou ? ['you', ...row.notes] : row.notes;
    canvas.text(x, y, shortened(notes.join(', '), space.x + space.width - x), muted);
  });
}

/** The viewer and the leaders, in the order that they have. */
export function foremost(rows: ScoreRow[], count: number): ScoreRow[] {
  const weightOf = ({ isYou, score }: ScoreRow) => (isYou ? Number.MAX_VALUE : Number(score) || 0);
  const chosen = new Set(rows.toSorted((a, b) => weightOf(b) - weightOf(a)).slice(0, count));
  return rows.filter((row) => chosen.has(row));
}

/** The places of a strip's entries, each as wide as leaves room for the rest. */
function entriesIn(strip: Rect, count: number): Rect[] {
  const most = Math.floor(strip.width / ENTRY_WIDTH.least);
  const across = clamp(Math.ceil(count / strip.height), Math.min(2, count), most);
  const width = Math.min(ENTRY_WIDTH.most, Math.floor(strip.width / across));
  const left = strip.x + Math.floor((strip.width - width * across) / 2);
  const shown = Math.min(count, across * strip.height);
  const top = strip.y + strip.height - Math.ceil(shown / across);
  return Array.from({ length: shown }, (_, index) => {
    const x = left + (index % across) * width;
    return { x, y: top + Math.floor(index / across), width: width - 1, height: 1 };
  });
}

/** Scores side by side, for a screen with no room beside its board. */
export function drawScoreStrip(canvas: Canvas, look: Look, strip: Rect, rows: ScoreRow[]): void {
  const muted = { fg: look.colours.muted };
  const entries = entriesIn(strip, rows.length);
  const last = entries.length < rows.length ? entries.pop() : undefined;
  if (last) canvas.text(last.x, last.y, `${rows.length - entries.length} more: Tab`, muted);
  foremost(rows, entries.length).forEach((row, index) => {
    const { x, y, width } = entries[index];
    const score = row.place ? `${row.score} ${row.place}` : row.score;
    const note = row.notes[0] ?? '';
    const room = width - BADGE_WIDTH - score.length - 1;
    const name = shortened(row.name, Math.min(room, Math.max(4, room - note.length - 1)));
    drawBadge(canvas, look, x, y, row);
    let column = canvas.text(x + BADGE_WIDTH, y, name, nameStyle(look, row));
    column = canvas.text(column + 1, y, score, { bold: true }) + 1;
    const bar = barOf(row);
    if (bar && column + bar.length + note.length < x + width) {
      column = canvas.text(column, y, bar, muted) + 1;
    }
    canvas.text(column, y, shortened(note, x + width - column), muted);
  });
}

/** The buttons of those who share one screen. */
export function drawCallers(canvas: Canvas, look: Look, strip: Rect, callers: Caller[]): void {
  const { accentText, muted, panel } = look.colours;
  entriesIn(strip, callers.length).forEach((entry, index) => {
    const { x, y, width } = entry;
    const caller = callers[index];
    const { isPicking, canCall, score } = caller;
    const key = `[${caller.letter}]`;
    const waiting = { fg: canCall ? accentText : muted, bg: panel, bold: canCall };
    const style = isPicking ? look.focus : waiting;
    const name = shortened(caller.name, width - BADGE_WIDTH - key.length - score.length - 3);
    canvas.fill(entry, style);
    drawBadge(canvas, look, x, y, caller);
    canvas.text(x + BADGE_WIDTH, y, `${name} ${score}`, style);
    canvas.text(x + width - key.length - 1, y, key, style);
    canvas.hotspot(entry, () => caller.call());
  });
}
