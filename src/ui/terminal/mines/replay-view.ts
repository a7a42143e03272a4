import { PATH_UNITS } from '../../../core/record.ts';
import { cellAt } from '../../../games/mines/grid.ts';
import type { MinesTypes } from '../../../games/mines/types.ts';
import { commandFor } from '../../shared/keys.ts';
import { MINES_KEYS } from '../../shared/mines/keys.ts';
import { ReplayHint } from '../../shared/mines/replay-hint.ts';
import { ReplayOdds } from '../../shared/mines/replay-odds.ts';
import { linkToMoment } from '../../shared/mines/replay-position.ts';
import type { Playback } from '../../shared/playback.ts';
import type { Pointer } from '../device/input.ts';
import type { Canvas } from '../draw/canvas.ts';
import { mix } from '../draw/colour.ts';
import type { ReplaySpace, ReplayView } from '../game-view.ts';
import type { Ui } from '../ui.ts';
import { drawBoard, drawRulers, type TileStyler } from './board.ts';
import { withHintPage } from './hint-marks.ts';
import { explanationOf } from './hint-panel.ts';
import { Viewport } from './layout.ts';
import { withChance, withCursor } from './overlays.ts';

export class MinesReplayView implements ReplayView {
  readonly #ui: Ui;
  readonly #playback: Playback<MinesTypes>;
  readonly #odds: ReplayOdds;
  readonly #hint: ReplayHint;
  readonly #viewport: Viewport;
  #followedStep = -1;

  constructor(ui: Ui, playback: Playback<MinesTypes>) {
    this.#ui = ui;
    this.#playback = playback;
    this.#odds = new ReplayOdds(ui.player, playback, () => ui.redraw());
    this.#hint = new ReplayHint(playback);
    this.#viewport = new Viewport(playback.view);
  }

  draw(canvas: Canvas): ReplaySpace {
    const { look } = this.#ui;
    const { view, next, step, trail, playing } = this.#playback;
    const target = next && 'cell' in next ? next.cell : undefined;
    this.#viewport.fit(canvas, { hasRulers: true });
    if (target !== undefined && step !== this.#followedStep) this.#viewport.reveal(target);
    this.#followedStep = step;
    const { unfolding } = this.#hint;
    const isReading = unfolding?.isFolded === false;
    this.#viewport.revealPage(isReading ? unfolding.page : undefined);

    const path = trail.map(([, x, y]) =>
      cellAt(view, Math.floor(x / PATH_UNITS), Math.floor(y / PATH_UNITS)),
    );
    const cursor = playing && path.length > 0 ? path.at(-1) : target;
    const odds = this.#odds.overlay();
    const restyle: TileStyler = (cell, usual, shade) => {
      let face = withChance(usual, odds?.chanceAt(cell), shade, look);
      const recency = (path.lastIndexOf(cell) + 1) / path.length;
      if (recency > 0)
        face = { ...face, bg: mix(face.bg, look.colours.accent, 0.1 + 0.3 * recency) };
      face = withHintPage(face, cell, view.tiles[cell], unfolding?.page, look);
      return cell === cursor && !isReading ? withCursor(face, view.tiles[cell], look) : face;
    };
    drawBoard(canvas, look, this.#viewport, view, restyle);
    drawRulers(canvas, look, this.#viewport);
    const { side, notes } = this.#viewport.layout;
    const explanation = explanationOf(unfolding, view.tiles, look, (command) =>
      this.#hint.run(command),
    );
    return { panel: side, notes, remark: odds?.legend, explanation };
  }

  key(key: string): void {
    this.#hint.run(commandFor(MINES_KEYS, key) ?? '');
  }

  positionLink(): string {
    return linkToMoment(this.#playback);
  }

  toggleOdds(): void {
    this.#odds.isOn = !this.#odds.isOn;
  }

  pointer(pointer: Pointer): void {
    if (pointer.type === 'wheel') this.#viewport.wheel(pointer);
  }
}
