import { ratio } from '../../../core/numbers.ts';
import type { AnyGame } from '../../../games/registry.ts';
import { ANALYZE_KEY } from '../../shared/analysis.ts';
import { type Binding, commandFor, keyHelp, REPLAY_KEYS } from '../../shared/keys.ts';
import { type Place, Playback } from '../../shared/playback.ts';
import type { ReviewedGame } from '../../shared/review.ts';
import type { Pointer } from '../device/input.ts';
import { type Canvas, contains, type Rect } from '../draw/canvas.ts';
import { drawTimeline, toneColour } from '../draw/timeline.ts';
import {
  below,
  drawKeyBar,
  drawKeyButton,
  drawKeyColumns,
  drawParagraph,
  type KeyButton,
} from '../draw/widgets.ts';
import type { ReplayView } from '../game-view.ts';
import { type Extent, FRAME_MS, type Screen, type Ui } from '../ui.ts';
import { VIEWS } from '../views.ts';
import { openAnalysis } from './analysis.ts';

export class ReplayScreen implements Screen {
  readonly #ui: Ui;
  readonly #reviewed: ReviewedGame;
  readonly #playback: Playback;
  readonly #view: ReplayView;
  #timeline: Rect | undefined;

  /** It waits at a moment, or else plays from the start. */
  constructor(ui: Ui, reviewed: ReviewedGame, moment?: Place) {
    const playback = new Playback<AnyGame>(
      reviewed.record,
      reviewed.review.notes,
      ui.player.clock.now,
    );
    this.#ui = ui;
    this.#reviewed = reviewed;
    this.#playback = playback;
    this.#view = VIEWS[reviewed.record.game].replay(ui, playback);
    if (moment) playback.show(moment);
    else playback.toggle();
  }

  get needs(): Extent | undefined {
    return this.#view.needs;
  }

  get #bindings(): readonly Binding<string>[] {
    const keys: readonly Binding<string>[] = REPLAY_KEYS;
    // Going back stays the last in the list.
    return this.#view.positionLink ? keys.toSpliced(-1, 0, ANALYZE_KEY) : keys;
  }

  hidden(): void {
    if (this.#playback.playing) this.#playback.toggle();
  }

  draw(canvas: Canvas): void {
    const { look } = this.#ui;
    const playback = this.#playback;
    playback.tick();
    const { panel, notes, remark = '', explanation } = this.#view.draw(canvas);
    const status = `${playback.playing ? 'Playing' : 'Paused'} at ${playback.speed}×, ${playback.progress}`;
    const isTall = panel.height > 2;
    const statusRows = isTall ? Math.ceil(50 / panel.width) : 1;
    drawParagraph(canvas, { ...panel, height: statusRows }, status, { bold: true });
    this.#timeline = { ...below(panel, statusRows), height: 1 };
    const reached = ratio(playback.atMs, playback.endMs) ?? 1;
    drawTimeline(canvas, look, this.#timeline, this.#reviewed, reached);

    let space = below(panel, statusRows + 2);
    if (explanation?.draw) {
      explanation.draw(canvas, space, notes);
      return;
    }
    if (explanation?.offer) {
      drawKeyButton(canvas, look, space.x, space.y, explanation.offer);
      space = below(space, 1);
    }
    const notesReachFoot = notes !== undefined && notes.y + notes.height >= canvas.height;
    if (isTall) space = drawKeyColumns(canvas, look, space, this.#keyButtons());
    else if (!notesReachFoot) drawKeyBar(canvas, look, this.#keyButtons());
    space = notes ?? space;
    for (const { title, text, tone } of playback.notes) {
      const style = { fg: toneColour(look, tone), bold: true };
      space = below(space, drawParagraph(canvas, space, title, style));
      space = below(space, drawParagraph(canvas, space, text));
    }
    const name = this.#reviewed.record.source?.player;
    const credit = name && playback.notes.length === 0 ? `Played by ${name}` : '';
    drawParagraph(canvas, space, remark || credit, { fg: look.colours.muted });
    if (playback.playing) this.#ui.redrawIn(FRAME_MS);
  }

  key(key: string): unknown {
    const command = commandFor(this.#bindings, key);
    return command ? this.#run(command) : this.#view.key?.(key);
  }

  pointer(pointer: Pointer): void {
    const timeline = this.#timeline;
    if (timeline && pointer.type !== 'wheel' && contains(timeline, pointer.x, pointer.y)) {
      this.#playback.seek(((pointer.x - timeline.x) / (timeline.width - 1)) * this.#playback.endMs);
    } else this.#view.pointer?.(pointer);
  }

  async #run(command: string): Promise<void> {
    const ui = this.#ui;
    if (command === 'back') await ui.back();
    else if (command === 'odds') this.#view.toggleOdds?.();
    else if (command === 'analyze') await openAnalysis(ui, this.#view.positionLink?.());
    else if (command !== 'try') this.#playback.run(command);
    else await ui.play(await ui.player.tryFrom(this.#reviewed.record, this.#playback.step));
  }

  #keyButtons(): KeyButton[] {
    const buttons = keyHelp(this.#bindings).map(({ command, keys, does }) => ({
      keys,
      does: command === 'toggle' && this.#playback.playing ? 'pause' : does,
      press: () => this.#run(command),
    }));
    return buttons.filter(({ does }) => does !== 'odds' || this.#view.toggleOdds);
  }
}
