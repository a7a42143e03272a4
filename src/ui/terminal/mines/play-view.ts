import { clockTime } from '../../../core/words.ts';
import { type Cell, columnOf, rowOf } from '../../../games/mines/grid.ts';
import { type MinesTypes, type MinesView, TILE } from '../../../games/mines/types.ts';
import type { GameSession } from '../../../session/game-session.ts';
import { bindingsWith, commandFor, keyHelp } from '../../shared/keys.ts';
import { MinesControls } from '../../shared/mines/controls.ts';
import { hintKeyWith, MINES_KEYS } from '../../shared/mines/keys.ts';
import { TERMS } from '../../shared/terms.ts';
import { titleOf } from '../../shared/words.ts';
import type { Pointer } from '../device/input.ts';
import type { Canvas, Rect } from '../draw/canvas.ts';
import { fitted } from '../draw/text-width.ts';
import { below, drawFigures, drawKeyColumns, drawParagraph, wrap } from '../draw/widgets.ts';
import type { Message, PlayActions, PlayView, ResultSpace } from '../game-view.ts';
import type { Ui } from '../ui.ts';
import { drawBoard, faceOf, type TileStyler } from './board.ts';
import { finaleStyler } from './finale.ts';
import { withHintPage } from './hint-marks.ts';
import { drawHint, explanationOf, pageButtons } from './hint-panel.ts';
import { Viewport } from './layout.ts';
import { withChance, withCursor, withMarks } from './overlays.ts';

const KEY_ROWS = 6;
const NOT_REFEREED = ['hint', 'odds', 'pause'];
const NOT_WATCHING = ['open', 'flag', 'giveUp'];

export class MinesPlayView implements PlayView {
  readonly controls: MinesControls;
  readonly lossHeading = 'BOOM';
  readonly backLabel = 'Menu';
  readonly #ui: Ui;
  readonly #session: GameSession<MinesTypes>;

  readonly #viewport: Viewport;
  /** The view follows the cursor while keys move it, and stays put under the mouse. */
  #usingKeys = true;
  /** From a turn of a hint's page until the cursor is used, the hint has the view and its own marks. */
  #isReading = false;

  constructor(ui: Ui, session: GameSession<MinesTypes>) {
    this.#ui = ui;
    this.#session = session;
    this.controls = new MinesControls(ui.player, session, () => ui.redraw());
    this.#viewport = new Viewport(session.options);
  }

  draw(canvas: Canvas, actions: PlayActions, { text: said, style }: Message): void {
    this.#drawBoard(canvas, (view) => this.#styler(view));

    const { notes } = this.#viewport.layout;
    let space = this.#drawStatus(canvas);
    const { unfolding } = this.controls;
    // A notice is newer than the hint, or asks something, so it comes first.
    if (unfolding && !style) {
      const buttons = pageButtons(unfolding, (command) => this.#turn(command), this.#hintKey);
      drawHint(canvas, this.#ui.look, { unfolding, tiles: this.#tiles, buttons }, space, notes);
      return;
    }
    const { liveSpeed, view } = this.controls;
    const meaning = liveSpeed && !view?.started && !style && TERMS[liveSpeed.label];
    const text = [said, meaning].filter(Boolean).join(' ');
    // A long message takes the place of the keys, rather than be cut short.
    const crowded = !notes && wrap(text, space.width).length > space.height - KEY_ROWS;
    if (!crowded) space = this.#drawKeys(canvas, space, actions);
    drawParagraph(canvas, notes ?? space, text, style);
  }

  key(_key: string, command: string | undefined): void {
    if (command === 'hint' || command === 'hintBack') {
      this.#turn(command);
      return;
    }
    this.#usingKeys = true;
    if (command !== 'odds') this.#isReading = false;
    if (command) void this.controls.run(command);
  }

  keyFinished(key: string): void {
    const command = commandFor(bindingsWith(MINES_KEYS, this.#ui.player.settings), key);
    const turnsPage = command === 'hint' || command === 'hintBack';
    if (turnsPage && this.controls.unfolding) this.#turn(command);
  }

  pointer(pointer: Pointer): void {
    this.#usingKeys = false;
    this.#viewport.pass(pointer, this.controls.mouse);
  }

  hidden(): void {
    this.controls.mouse.releaseAll();
  }

  drawFinale(canvas: Canvas, progress: number): void {
    const { columns, rows } = this.#viewport.layout;
    const reach = Math.hypot(columns, rows);
    this.#drawBoard(canvas, (view) =>
      finaleStyler(this.#ui.look, view, this.controls.cursor, reach, progress),
    );
    this.#drawStatus(canvas);
  }

  drawFinished(canvas: Canvas): ResultSpace {
    const { unfolding } = this.controls;
    const { look } = this.#ui;
    this.#drawBoard(
      canvas,
      (view) => (cell, face) => withHintPage(face, cell, view.tiles[cell], unfolding?.page, look),
    );
    const { side, notes } = this.#viewport.layout;
    const explanation = explanationOf(
      unfolding,
      this.#tiles,
      look,
      (command) => this.#turn(command),
      this.#hintKey,
    );
    return { panel: side, notes, explanation };
  }

  get #hintKey(): string | undefined {
    return hintKeyWith(this.#ui.player.settings);
  }

  get #tiles(): string {
    return this.controls.shownView?.tiles ?? '';
  }

  #turn(command: string): void {
    this.#isReading = true;
    void this.controls.run(command);
  }

  #drawBoard(canvas: Canvas, stylerFor: (view: MinesView) => TileStyler): void {
    const { shownView: view, cursor, unfolding } = this.controls;
    const isReading = this.#isReading && unfolding !== undefined;
    this.#viewport.fit(canvas);
    if (this.#usingKeys && !isReading) this.#viewport.reveal(cursor);
    if (isReading) this.#viewport.revealPage(unfolding.page);
    if (!view) return;
    const { look } = this.#ui;
    const restyle = stylerFor(view);
    drawBoard(canvas, look, this.#viewport, view, (cell, face, shade) => {
      const marked = withMarks(face, view.tiles[cell], this.controls.marksAt(cell), look);
      return restyle(cell, marked, shade);
    });
  }

  #styler(view: MinesView): TileStyler {
    const { look } = this.#ui;
    const { cursor, mouse, unfolding, awaitedStart } = this.controls;
    const { pressedCells } = mouse;
    const page = unfolding?.page;
    const hidesSign = this.#isReading && page?.kind !== 'look' && page?.marks.has(cursor);
    const showsCursor = this.#usingKeys && !hidesSign;
    const shownMines = new Set<Cell>(this.#session.shownDeal?.mines);

    return (cell, usual, shade) => {
      let face = withChance(usual, this.controls.chanceAt(cell), shade, look);
      face = withHintPage(face, cell, view.tiles[cell], page, look);
      if (shownMines.has(cell) && view.tiles[cell] === TILE.covered) {
        face = { ...face, text: '●', fg: look.colours.paper };
      }
      if (cell === awaitedStart)
        face = { ...face, text: 'o', fg: look.colours.page, bg: look.colours.good };
      if (pressedCells.includes(cell)) return faceOf('0', shade, look);
      return cell === cursor && showsCursor ? withCursor(face, view.tiles[cell], look) : face;
    };
  }

  /** Gives the space that is left under the status. */
  #drawStatus(canvas: Canvas): Rect {
    const { look } = this.#ui;
    const { options, seat } = this.#session;
    const { view, cursor, liveSpeed } = this.controls;
    const { side } = this.#viewport.layout;
    // A title that is too long for the side gives its last word to the line under it.
    const whole = titleOf(this.#session);
    const [name, kind = view?.deal] = whole.length > side.width ? whole.split(', ') : [whole];
    const title = fitted(name, side.width);
    const board = `${options.width}×${options.height} · ${kind}`;
    canvas.text(side.x, side.y, title, { fg: look.colours.accentText, bold: true });
    canvas.text(side.x, side.y + 1, board, { fg: look.colours.muted });
    const figures = [
      { label: 'Time', value: clockTime(seat.elapsedMs) },
      { label: 'Flags left', value: `${view?.flagsLeft}` },
      ...(liveSpeed ? [liveSpeed] : []),
    ];
    if (this.#viewport.scrolls) {
      const value = `${columnOf(options, cursor) + 1},${rowOf(options, cursor) + 1}`;
      figures.push({ label: 'Cursor', value }, { label: 'More', value: this.#viewport.cutOff });
    }
    const space = below(side, 3);
    return below(space, drawFigures(canvas, look, space, figures) + 1);
  }

  #drawKeys(canvas: Canvas, space: Rect, actions: PlayActions): Rect {
    const { room, isCasual } = this.#session;
    const barred = [
      ...(isCasual ? [] : NOT_REFEREED),
      ...(room ? ['restart'] : []),
      ...(actions.giveUp ? [] : NOT_WATCHING),
    ];
    const buttons = keyHelp(bindingsWith(MINES_KEYS, this.#ui.player.settings))
      .filter(({ command }) => !barred.includes(command))
      .map(({ command, ...help }) => ({
        ...help,
        press: actions[command as keyof PlayActions] ?? (() => this.key('', command)),
      }));
    return drawKeyColumns(canvas, this.#ui.look, space, buttons);
  }
}
