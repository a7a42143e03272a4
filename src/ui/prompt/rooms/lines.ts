import { renderUnicode, renderUnicodeCompact } from 'uqr';
import { listed } from '../../../core/words.ts';
import type { Player } from '../../../session/player.ts';
import type { Invitation } from '../../shared/rooms/invitation.ts';
import type { Scoreboard, ScoreRow } from '../../shared/rooms/scoreboard.ts';
import { labelled } from '../dialogue.ts';

const LEADERS = 5;
const WHITE_ON_BLACK = '\x1b[97;40m';
const PLAIN = '\x1b[0m';

/** The link has a line to itself, so that it can be copied. */
export function invitationLines({ code, link, help }: Invitation): string[] {
  return [`Code: ${code}`, `Link: ${link}`, help];
}

/** Its blocks are the light squares, so a terminal is asked for a dark ground. */
export function qrLines({ link }: Invitation, { settings }: Player): string[] {
  const border = 2;
  const picture =
    settings.ascii === 'on'
      ? renderUnicode(link, { border, whiteChar: '##', blackChar: '  ' })
      : renderUnicodeCompact(link, { border });
  const hasColours = process.stdout.isTTY && process.stdout.hasColors();
  return picture.split('\n').map((line) => (hasColours ? WHITE_ON_BLACK + line + PLAIN : line));
}

/** "1st Ann (you, host)  Sets: 3  Accuracy: 75%" */
export function scoreLines({ heading, rows }: Scoreboard): string[] {
  return rows.map((row) => {
    const { place, name, score, progress, figures } = row;
    const notes = [...(row.isYou && name !== 'You' ? ['you'] : []), ...row.notes].join(', ');
    const who = [place, name, notes && `(${notes})`].filter(Boolean).join(' ');
    const share = progress === undefined ? '' : ` (${Math.floor(progress * 100)}%)`;
    const scored = score ? [`${heading}: ${score}${share}`] : [];
    return [who, ...scored, ...figures.map(labelled)].join('  ');
  });
}

/** The leaders and the viewer, in one line. */
export function scoresInBrief(rows: ScoreRow[]): string {
  const playing = rows.filter(({ score }) => score !== '');
  const byScore = playing.toSorted((a, b) => (Number(b.score) || 0) - (Number(a.score) || 0));
  const shown = byScore.filter(({ isYou }, index) => isYou || index < LEADERS);
  const others = playing.length - shown.length;
  const scores = shown.map(({ name, score }) => `${name} (${score})`);
  return `Scores: ${others > 0 ? listed([...scores, `${others} more`], 'and') : scores.join(', ')}.`;
}
