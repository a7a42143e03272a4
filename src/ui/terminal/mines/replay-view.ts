import { PATH_UNITS } from '../../../core/record.ts';
import { cellAt } from '../../../games/mines/grid.ts';
import { hintMarks } from '../../../games/mines/hint-marks.ts';
import type { Hint } from '../../../games/mines/solver/hint.ts';
import type { MinesTypes } from '../../../games/mines/types.ts';
import { ReplayOdds } from '../../shared/mines/replay-odds.ts';
import type { Playback } from '../../shared/playback.ts';
import type { Pointer } from '../device/input.ts';
import type { Canvas } from '../draw/canvas.ts';
import { mix } from '../draw/colour.ts';
import type { ReplaySpace, ReplayView } from '../game-view.ts';
import type { Ui } from '../ui.ts';
import { drawBoard, drawRulers, type TileStyler } from './board.ts';
import { Viewport } from './layout.ts';
import { withChance, withCursor, withHintMark } from './overlays.ts';

export class MinesReplayView implements ReplayView {
  readonly #ui: Ui;
  readonly #playback: Playback<MinesTypes>;
  readonly #odds: ReplayOdds;
  readonly #viewport: Viewport;
  #followedStep = -1;

  constructor(ui: Ui, playback: Playback<MinesTypes>) {
    this.#ui = ui;
    this.#playback = playback;
    this.#odds = new ReplayOdds(ui.player, playback, () => ui.redraw());
    this.#viewport = new Viewport(playback.view);
  }

  draw(canvas: Canvas): ReplaySpace {
    const { look } = this.#ui;
    const { view, next, step, notes, trail, playing } = this.#playback;
    const target = next && 'cell' in next ? next.cell : undefined;
    this.#viewport.fit(canvas, { hasRulers: true });
    if (target !== undefined && step !== this.#followedStep) this.#viewport.reveal(target);
    this.#followedStep = step;

    const path = trail.map(([, x, y]) =>
      cellAt(view, Math.floor(x / PATH_UNITS), Math.floor(y / PATH_UNITS)),
    );
    const cursor = playing && path.length > 0 ? path.at(-1) : target;
    const marks = hintMarks(notes.at(-1)?.marks as Hint | undefined);
    const odds = this.#odds.overlay();
    const restyle: TileStyler = (cell, usual, shade) => {
      let face = withChance(usual, odds?.chanceAt(cell), shade, look);
      const recency = (path.lastIndexOf(cell) + 1) / path.length;
      if (recency > 0)
        face = { ...face, bg: mix(face.bg, look.colours.accent, 0.1 + 0.3 * recency) };
      face = withHintMark(face, view.tiles[cell], marks.get(cell), look);
      return cell === cursor ? withCursor(face, view.tiles[cell], look) : face;
    };
    drawBoard(canvas, look, this.#viewport, view, restyle);
    drawRulers(canvas, look, this.#viewport);
    const { side, notes: under } = this.#viewport.layout;
    return { panel: side, notes: under, remark: odds?.legend };
  }

  toggleOdds(): void {
    this.#odds.isOn = !this.#odds.isOn;
  }

  pointer(pointer: Pointer): void {
    if (pointer.type === 'wheel') this.#viewport.wheel(pointer);
  }
}
