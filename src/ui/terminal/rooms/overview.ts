import { clamp } from '../../../core/numbers.ts';
import { hostingWarning } from '../../shared/launch.ts';
import type { RoomControls } from '../../shared/rooms/room-controls.ts';
import { type Canvas, centredIn, type Rect, type Style } from '../draw/canvas.ts';
import { drawHeading } from '../draw/heading.ts';
import { drawLettering } from '../draw/lettering.ts';
import { below, drawParagraph, wrap } from '../draw/widgets.ts';
import type { Ui } from '../ui.ts';
import type { ActionMenu } from './action-menu.ts';
import { drawLog } from './log.ts';
import { qrPicture } from './qr-code.ts';
import { drawScoreTable } from './scoreboard.ts';

const PAGE = { width: 100, height: 32 };
const MENU_WIDTH = 36;
const GAP = 3;
const FEWEST_MENU_ROWS = 4;
const PLAYERS_BEFORE_MENU_SHRINKS = 5;
const LOG_WIDTH = 28;

/** All of a room but its board: the lobby, the standings and the result, each with the actions. */
export class Overview {
  readonly #ui: Ui;
  readonly #controls: RoomControls;
  readonly #menu: ActionMenu;
  #page = 0;

  constructor(ui: Ui, controls: RoomControls, menu: ActionMenu) {
    this.#ui = ui;
    this.#controls = controls;
    this.#menu = menu;
  }

  /** Through the players, when there are too many to show at once. */
  turn(step: 1 | -1): void {
    this.#page += step;
  }

  /** It leaves the screen's last row for the keys. */
  draw(canvas: Canvas): void {
    const aboveKeys = { x: 1, y: 0, width: canvas.width - 2, height: canvas.height - 1 };
    const page = centredIn(aboveKeys, PAGE.width, PAGE.height);
    let body = below(page, this.#drawHeading(canvas, page) + 1);
    body = { ...body, height: body.height - this.#drawStatus(canvas, page) };
    const picture = this.#qrFitting(body);
    if (picture) {
      canvas.paste(picture, body.x + body.width - picture.width, body.y);
      body = { ...body, width: body.width - picture.width - GAP };
    }

    const { length } = this.#controls.scoreboard.rows;
    const forPlayers = Math.min(length, PLAYERS_BEFORE_MENU_SHRINKS) + 3;
    const menuRows = Math.min(
      this.#menu.length,
      Math.max(FEWEST_MENU_ROWS, body.height - forPlayers),
    );
    const playerRows = this.#drawPlayers(canvas, { ...body, height: body.height - menuRows - 1 });
    this.#drawMenuAndLog(canvas, below(body, playerRows + 1));
  }

  drawCountdown(canvas: Canvas): void {
    const { look } = this.#ui;
    const { accentText, bad, muted } = look.colours;
    const { countdown, title, status, callers } = this.#controls;
    let space = centredIn(canvas, canvas.width, 14 + callers.length);
    const digits = { ...space, height: 10 };
    space = below(
      space,
      drawLettering(canvas, look, digits, `${countdown}`, [accentText, bad]) + 1,
    );
    canvas.centred(space, space.y, status, { bold: true });
    canvas.centred(space, space.y + 1, title, { fg: muted });
    callers.forEach(({ name, key }, index) => {
      canvas.centred(space, space.y + 3 + index, `${name} calls with ${key.toUpperCase()}.`);
    });
  }

  #qrFitting(body: Rect): Canvas | undefined {
    const { scene, invitation } = this.#controls;
    if (scene !== 'lobby' || !invitation || invitation.isLoopback) return undefined;
    const picture = qrPicture(invitation.qr, this.#ui.look);
    const fits = picture.height <= body.height && picture.width + GAP + MENU_WIDTH <= body.width;
    return fits ? picture : undefined;
  }

  /** Gives the rows used. */
  #drawHeading(canvas: Canvas, page: Rect): number {
    const { accentText, muted, good } = this.#ui.look.colours;
    const { title, tags, invitation, scene, result } = this.#controls;
    const code = invitation ? `Room ${invitation.code}` : '';
    drawHeading(canvas, this.#ui.look, page, title, {
      text: code,
      style: { fg: accentText, bold: true },
    });
    let space = below(page, 1);
    const write = (text: string | undefined, style: Style) => {
      if (text) space = below(space, drawParagraph(canvas, space, text, style));
    };
    write(tags.join(' · '), { fg: muted });
    if (result) {
      space = below(space, 1);
      const text = `${result.hasWon ? '★ ' : ''}${result.headline} ${result.detail}`;
      write(text, { fg: result.hasWon ? good : undefined, bold: true });
    } else if (scene === 'lobby' && invitation) {
      write(invitation.link, { bold: true });
      write(invitation.help, { fg: muted });
    }
    return space.y - page.y;
  }

  /** At the foot of the page, a notice or what is being waited for. Gives the rows kept for it. */
  #drawStatus(canvas: Canvas, page: Rect): number {
    const { player, look, launch } = this.#ui;
    const { status, scene, visit } = this.#controls;
    const notice = player.notices.list.at(-1)?.text;
    const isServedHere = launch.spotHost?.running?.includes(visit.remote?.server ?? '');
    const warning = isServedHere && scene === 'lobby' ? hostingWarning(launch) : undefined;
    const usual = [status, warning].filter(Boolean).join(' ');
    const rowsOf = (text: string) => Math.max(1, wrap(text, page.width).length);
    const kept = rowsOf(usual);
    // A long notice takes the row of the keys, and so moves nothing.
    const space = { ...below(page, page.height - kept), height: kept + 1 };
    const style = notice ? { fg: look.colours.accentText, bold: true } : {};
    if (notice && rowsOf(notice) > kept)
      canvas.fill(below(canvas, space.y), { bg: look.colours.page });
    drawParagraph(canvas, space, notice ?? usual, style);
    return kept;
  }

  /** Gives the rows used. */
  #drawPlayers(canvas: Canvas, space: Rect): number {
    const { look } = this.#ui;
    const { scoreboard } = this.#controls;
    const { length } = scoreboard.rows;
    if (length < space.height) {
      drawScoreTable(canvas, look, space, scoreboard);
      return length + 1;
    }
    const size = Math.max(1, space.height - 2);
    this.#page = clamp(this.#page, 0, Math.ceil(length / size) - 1);
    const first = this.#page * size;
    const rows = scoreboard.rows.slice(first, first + size);
    drawScoreTable(canvas, look, space, { ...scoreboard, rows });
    const last = { ...below(space, space.height - 1), height: 1 };
    const text = `${first + 1} to ${first + rows.length} of ${length} (← → for more)`;
    canvas.text(last.x, last.y, text, { fg: look.colours.muted });
    canvas.hotspot(last, () => {
      this.#page = first + size < length ? this.#page + 1 : 0;
    });
    return space.height;
  }

  #drawMenuAndLog(canvas: Canvas, space: Rect): void {
    const logWidth = space.width - MENU_WIDTH - GAP;
    const isBeside = logWidth >= LOG_WIDTH;
    this.#menu.draw(canvas, { ...space, width: isBeside ? MENU_WIDTH : space.width - 1 });
    const beside = { ...space, x: space.x + MENU_WIDTH + GAP, width: logWidth };
    drawLog(
      canvas,
      this.#ui,
      isBeside ? beside : below(space, this.#menu.length + 1),
      this.#controls,
    );
  }
}
