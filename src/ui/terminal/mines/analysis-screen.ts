import { InputError } from '../../../core/result.ts';
import { counted } from '../../../core/words.ts';
import type { Size } from '../../../games/mines/grid.ts';
import type { Findings } from '../../../games/mines/solver/findings.ts';
import { ANALYSIS_TITLE } from '../../shared/analysis.ts';
import { commandFor, keyHelp } from '../../shared/keys.ts';
import {
  ANALYSIS_KEYS,
  AnalysisControls,
  BOARD_FIELDS,
  BRUSHES,
} from '../../shared/mines/analysis-controls.ts';
import type { Pointer } from '../device/input.ts';
import type { Canvas, Rect } from '../draw/canvas.ts';
import { below, drawKeyButton, drawKeyColumns, drawParagraph } from '../draw/widgets.ts';
import { FormScreen, textForm } from '../screens/form.ts';
import type { Screen, Ui } from '../ui.ts';
import { drawBoard, drawRulers, faceOf, type TileStyler } from './board.ts';
import { withHintPage } from './hint-marks.ts';
import { explanationOf } from './hint-panel.ts';
import { Viewport } from './layout.ts';
import { showLink } from './link-screen.ts';
import { withChance, withCursor } from './overlays.ts';
import { isDroppedPath, positionNamed } from './position-file.ts';

const KEYS = [
  ...ANALYSIS_KEYS,
  { command: 'size', keys: ['s'], help: { keys: 'S', does: 'size' } },
  { command: 'file', keys: ['l'], help: { keys: 'L', does: 'load file' } },
  { command: 'link', keys: ['c'], help: { keys: 'C', does: 'copy link' } },
  { command: 'back', keys: ['escape'], help: { keys: 'Esc', does: 'back' } },
] as const;

/** These stand for several keys, so a click on them would mean nothing. */
const UNPRESSED = ['up', 'number'];
const BRUSH_WIDTH = 3;

export class AnalysisScreen implements Screen {
  readonly #ui: Ui;
  readonly #controls: AnalysisControls;
  #fitted: (Size & { viewport: Viewport }) | undefined;
  #revealed: Findings | undefined;

  constructor(ui: Ui) {
    this.#ui = ui;
    this.#controls = new AnalysisControls(
      ui.player,
      async (position) => (await import('./solver-thread.ts')).solveInThread(position),
      () => ui.redraw(),
    );
  }

  get quitWarning(): string | undefined {
    const { isHandDrawn, drawing } = this.#controls;
    const isAtStake = isHandDrawn && !drawing.isBlank;
    return isAtStake ? 'Your drawing will be lost, unless you copy its link.' : undefined;
  }

  get #viewport(): Viewport {
    const { width, height } = this.#controls.position;
    if (this.#fitted?.width !== width || this.#fitted.height !== height)
      this.#fitted = { width, height, viewport: new Viewport({ width, height }) };
    return this.#fitted.viewport;
  }

  load(text: string | Promise<string>, source?: string): Promise<void> {
    return this.#controls.load(text, source);
  }

  paste(text: string): Promise<void> {
    return isDroppedPath(text) ? this.load(positionNamed(text), 'That file') : this.load(text);
  }

  draw(canvas: Canvas): void {
    const { look } = this.#ui;
    const controls = this.#controls;
    const { view, unfolding } = controls;
    const viewport = this.#viewport;
    viewport.fit(canvas, { hasRulers: true });
    this.#revealFindings();
    drawBoard(canvas, look, viewport, view, this.#styler());
    drawRulers(canvas, look, viewport);

    const { side, notes } = viewport.layout;
    canvas.text(side.x, side.y, ANALYSIS_TITLE, { fg: look.colours.accentText, bold: true });
    const mines = counted(view.mines, 'mine');
    const whole = `${view.width}×${view.height}, ${mines}`;
    canvas.text(side.x, side.y + 1, whole.length <= side.width ? whole : mines);
    let space = below(side, 2);
    const proof = explanationOf(unfolding, view.tiles, look, (command) => controls.run(command));
    if (proof?.draw) {
      proof.draw(canvas, space, notes);
      return;
    }
    if (proof?.offer) drawKeyButton(canvas, look, space.x, space.y, proof.offer);
    space = this.#drawBrushes(canvas, below(space, 1));
    const buttons = keyHelp(KEYS).map(({ command, keys, does }) => ({
      keys,
      does,
      press: UNPRESSED.includes(command) ? undefined : () => this.#run(command),
    }));
    space = drawKeyColumns(canvas, look, space, buttons);
    this.#drawWords(canvas, notes ?? space);
  }

  key(key: string): unknown {
    const command = commandFor(KEYS, key);
    return command && this.#run(command, key);
  }

  pointer(pointer: Pointer): void {
    this.#viewport.pass(pointer, this.#controls);
  }

  hidden(): void {
    this.#controls.release();
  }

  #run(command: string, key?: string): unknown {
    const controls = this.#controls;
    if (command === 'back') return this.#ui.back();
    if (command === 'size') return this.#askSize();
    if (command === 'file') return this.#askFile();
    if (command === 'link') return showLink(this.#ui, controls.position);
    const { cursor } = controls;
    controls.run(command, key);
    return controls.cursor !== cursor && this.#viewport.reveal(controls.cursor);
  }

  #revealFindings(): void {
    const { findings, page, revealsMarks } = this.#controls;
    const isNew = findings !== this.#revealed && revealsMarks;
    this.#revealed = findings;
    if (isNew && findings?.fault !== undefined) this.#viewport.reveal(findings.fault);
    this.#viewport.revealPage(revealsMarks ? page : undefined);
  }

  #styler(): TileStyler {
    const { look } = this.#ui;
    const { position, cursor, odds, page, findings, isReading } = this.#controls;
    return (cell, usual, shade) => {
      const tile = position.tiles[cell];
      const withOdds = withChance(usual, odds?.chanceAt(cell), shade, look);
      const face =
        cell === findings?.fault
          ? { text: `${tile}!`, fg: look.colours.page, bg: look.colours.bad, stark: true }
          : withHintPage(withOdds, cell, tile, page, look);
      return cell === cursor && !isReading ? withCursor(face, tile, look) : face;
    };
  }

  /** What the mouse can draw with. Gives the space that is left under them. */
  #drawBrushes(canvas: Canvas, space: Rect): Rect {
    const { look } = this.#ui;
    const controls = this.#controls;
    const inRow = Math.floor(space.width / BRUSH_WIDTH);
    BRUSHES.forEach((brush, index) => {
      const x = space.x + (index % inRow) * BRUSH_WIDTH;
      const y = space.y + Math.floor(index / inRow);
      const { text, ...style } = faceOf(brush, 0, look);
      const sign = brush === '0' ? brush : text || ' ';
      canvas.text(x, y, brush === controls.brush ? `[${sign}]` : ` ${sign} `, style);
      canvas.hotspot({ x, y, width: BRUSH_WIDTH, height: 1 }, () => controls.choose(brush));
    });
    return below(space, Math.ceil(BRUSHES.length / inRow));
  }

  #drawWords(canvas: Canvas, space: Rect): void {
    const { colours } = this.#ui.look;
    const { problem, verdict, caveat, odds, isImpossible } = this.#controls;
    const fg = problem || isImpossible ? colours.bad : colours.text;
    const rows = drawParagraph(canvas, space, problem || verdict, { fg, bold: true });
    const aside = caveat || odds?.legend;
    if (aside) drawParagraph(canvas, below(space, rows), aside, { fg: colours.muted });
  }

  #askSize(): Promise<void> {
    const controls = this.#controls;
    const form = textForm({
      title: 'Size and mines',
      action: 'Resize',
      fields: BOARD_FIELDS.map(({ name, label }) => ({
        label,
        value: `${controls.position[name]}`,
      })),
      submit: (values) => {
        const [width, height, mines] = values.map((value) => Number(value.trim() || Number.NaN));
        controls.resize({ width, height, mines });
        this.#throwProblem();
      },
    });
    return this.#ui.open(new FormScreen(this.#ui, form));
  }

  #askFile(): Promise<void> {
    const form = textForm({
      title: 'Load a position',
      action: 'Load',
      fields: [{ label: 'File', value: '' }],
      submit: async ([name]) => {
        await this.load(positionNamed(name), 'That file');
        this.#throwProblem();
      },
    });
    return this.#ui.open(new FormScreen(this.#ui, form));
  }

  /** Keeps a form open for as long as the controls find a problem with it. */
  #throwProblem(): void {
    const { problem } = this.#controls;
    if (problem) throw new InputError(problem);
  }
}
