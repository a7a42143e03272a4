import { bindingsWith, commandFor, keyHelp } from '../../shared/keys.ts';
import { MINES_LEFT, YOUR_ANSWER } from '../../shared/mines/hint-display.ts';
import { hintKeyWith, MINES_KEYS } from '../../shared/mines/keys.ts';
import { MinesTaskControls } from '../../shared/mines/task-controls.ts';
import type { TaskSetting } from '../../shared/task-controls.ts';
import type { Pointer } from '../device/input.ts';
import type { Canvas, Rect } from '../draw/canvas.ts';
import { below, drawParagraph, type KeyButton } from '../draw/widgets.ts';
import type { TaskView } from '../game-view.ts';
import type { Ui } from '../ui.ts';
import { drawBoard, faceOf, POINTER, type TileStyler } from './board.ts';
import { withHintPage } from './hint-marks.ts';
import { drawHint, pageButtons } from './hint-panel.ts';
import { Viewport } from './layout.ts';
import { withCursor } from './overlays.ts';

const PLAYED_WITH = ['up', 'open', 'flag'];

/** One task of a lesson, a drill or a sprint: its board, and beside it what is said of it. */
export class MinesTaskView implements TaskView {
  readonly #ui: Ui;
  readonly #controls: MinesTaskControls;
  readonly #viewport: Viewport;
  #usingKeys = true;

  constructor(ui: Ui, setting: TaskSetting) {
    this.#ui = ui;
    this.#controls = new MinesTaskControls(setting, () => ui.redraw());
    this.#viewport = new Viewport(this.#controls.position);
  }

  get keys(): KeyButton[] {
    const controls = this.#controls;
    const { answered, unfolding, goal } = controls;
    const run = (command: string) => controls.run(command);
    const { settings } = this.#ui.player;
    if (answered) return unfolding ? pageButtons(unfolding, run, hintKeyWith(settings)) : [];
    return keyHelp(bindingsWith(MINES_KEYS, settings))
      .filter(({ command }) => PLAYED_WITH.includes(command))
      .map(({ command, keys, does }) => ({
        keys,
        does: command === 'open' && goal === 'chord' ? goal : does,
        press: command === 'up' ? undefined : () => run(command),
      }));
  }

  draw(canvas: Canvas, space: Rect): void {
    const { look } = this.#ui;
    const { view, cursor, answered, unfolding, minesLeft, remark } = this.#controls;
    const viewport = this.#viewport;
    viewport.fitTask(space);
    if (this.#usingKeys && !answered) viewport.reveal(cursor);
    viewport.revealPage(unfolding?.page);
    drawBoard(canvas, look, viewport, view, this.#styler(view.tiles));

    const facts = [
      minesLeft !== undefined && `${MINES_LEFT}: ${minesLeft}`,
      viewport.scrolls && `More: ${viewport.cutOff}`,
    ].filter(Boolean);
    let { side } = viewport.layout;
    if (facts.length > 0)
      side = below(side, drawParagraph(canvas, side, facts.join(', '), { bold: true }) + 1);
    if (answered && viewport.layout.tile.height > 1) {
      const end = canvas.text(side.x, side.y, POINTER.repeat(2), { fg: look.colours.accentText });
      canvas.text(end + 1, side.y, YOUR_ANSWER, { fg: look.colours.muted });
      side = below(side, 2);
    }
    if (unfolding) drawHint(canvas, look, { unfolding, tiles: view.tiles, buttons: [] }, side);
    else drawParagraph(canvas, side, remark, { fg: look.colours.accentText });
  }

  key(key: string): void {
    const command = commandFor(bindingsWith(MINES_KEYS, this.#ui.player.settings), key);
    this.#usingKeys = true;
    if (command) this.#controls.run(command);
  }

  pointer(pointer: Pointer): void {
    this.#usingKeys = false;
    this.#viewport.pass(pointer, this.#controls.mouse);
  }

  #styler(tiles: string): TileStyler {
    const { look } = this.#ui;
    const { cursor, answered, unfolding, mouse } = this.#controls;
    const pressed = answered ? [] : mouse.pressedCells;
    return (cell, usual, shade) => {
      const face = withHintPage(usual, cell, tiles[cell], unfolding?.page, look);
      if (answered) return { ...face, isPointedAt: cell === answered.cell };
      if (pressed.includes(cell)) return faceOf('0', shade, look);
      return cell === cursor && this.#usingKeys ? withCursor(face, tiles[cell], look) : face;
    };
  }
}
