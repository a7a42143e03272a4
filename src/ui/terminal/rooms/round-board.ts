import type { GameSession } from '../../../session/game-session.ts';
import { ownPlayer } from '../../../session/rooms/words.ts';
import { bindingsWith, commandFor } from '../../shared/keys.ts';
import { PlayControls } from '../../shared/play-controls.ts';
import type { RoomControls } from '../../shared/rooms/room-controls.ts';
import type { Pointer } from '../device/input.ts';
import { Canvas, type Rect } from '../draw/canvas.ts';
import { below, drawKeyButton, drawParagraph } from '../draw/widgets.ts';
import { FINALE_MS, type PlayActions, type PlayView } from '../game-view.ts';
import { type Extent, FRAME_MS, SMALLEST_SCREEN, type Ui } from '../ui.ts';
import { VIEWS } from '../views.ts';
import { drawLog } from './log.ts';
import { drawCallers, drawScoreStrip, drawScoreTable, foremost } from './scoreboard.ts';

const SIDE_WIDTH = 38;
/** What a board keeps for itself before the scores move beside it. */
const BOARD_WIDTH = 80;

const LOG_ROWS = 6;

/** One round's board with its scores. Their place depends on the terminal's size alone. */
export class RoundBoard {
  readonly session: GameSession;
  readonly #ui: Ui;
  readonly #room: RoomControls;
  readonly #view: PlayView;
  readonly #controls: PlayControls;
  readonly #ways: Pick<PlayActions, 'back' | 'help'>;
  #finaleStartedAt = -Infinity;

  constructor(
    ui: Ui,
    room: RoomControls,
    session: GameSession,
    ways: Pick<PlayActions, 'back' | 'help'>,
  ) {
    this.session = session;
    this.#ui = ui;
    this.#room = room;
    this.#view = VIEWS[session.game].play(ui, session);
    this.#controls = new PlayControls(ui.player, session);
    this.#ways = ways;
    session.seat.subscribe(({ outcome }) => {
      const hasFinale = ui.player.settings.animations && outcome && outcome !== 'abandoned';
      if (hasFinale) this.#finaleStartedAt = performance.now();
      ui.redraw();
    });
  }

  get isLive(): boolean {
    return !this.session.seat.frame.outcome;
  }

  get isInFinale(): boolean {
    return this.#finaleProgress < 1;
  }

  get needs(): Extent {
    const { width, height } = this.#view.needs ?? SMALLEST_SCREEN;
    return { width, height: height + 1 };
  }

  get scene(): string | undefined {
    return this.#view.scene;
  }

  get usesQ(): boolean {
    return this.#view.usesQ === true;
  }

  get #actions(): PlayActions {
    const isPlaying = ownPlayer(this.#room.visit.view)?.status === 'playing';
    const restart = () => undefined;
    return {
      ...this.#ways,
      pause: () => this.#controls.togglePause(),
      restart,
      restartAtOnce: restart,
      giveUp: isPlaying ? () => this.#giveUp() : undefined,
    };
  }

  get #finaleProgress(): number {
    return (performance.now() - this.#finaleStartedAt) / FINALE_MS;
  }

  draw(canvas: Canvas): void {
    const { look } = this.#ui;
    const { callers, scoreboard } = this.#room;
    const hasSide = canvas.width >= BOARD_WIDTH + SIDE_WIDTH && callers.length === 0;
    const stripRows = canvas.height > this.needs.height + 1 ? 2 : 1;
    const width = hasSide ? canvas.width - SIDE_WIDTH : canvas.width;
    const height = hasSide ? canvas.height : canvas.height - stripRows;
    // It lies in the screen's corner, so the mouse's columns and rows are its own too.
    const board = new Canvas(width, height, look.colours.text, look.colours.page);
    this.#drawGame(board);
    canvas.paste(board, 0, 0);
    canvas.adoptHotspots(board);

    const strip = below(canvas, height);
    if (hasSide)
      this.#drawSide(canvas, { x: width, y: 1, width: SIDE_WIDTH - 1, height: height - 1 });
    else if (callers.length > 0) drawCallers(canvas, look, strip, callers);
    else drawScoreStrip(canvas, look, strip, scoreboard.rows);
  }

  key(key: string): unknown {
    if (!this.isLive) return this.#view.keyFinished?.(key);
    const caller = this.#room.callers.find((each) => each.key === key);
    if (caller) return caller.call();
    const bindings = bindingsWith(VIEWS[this.session.game].bindings, this.#ui.player.settings);
    const command = commandFor(bindings, key);
    if (command && command in this.#actions) return this.#actions[command as keyof PlayActions]?.();
    return this.#view.key(key, command);
  }

  pointer(pointer: Pointer): void {
    if (this.isLive || pointer.type === 'wheel') this.#view.pointer?.(pointer);
  }

  hidden(): void {
    this.#view.hidden?.();
    this.#controls.close();
  }

  /** Other keys never wait for the room's answer. */
  #giveUp(): void {
    const press = () => void this.#controls.giveUp();
    if (this.#controls.pending) this.#ui.unlessHeld(press);
    else press();
  }

  #drawGame(canvas: Canvas): void {
    const { seat } = this.session;
    if (this.isInFinale) {
      this.#view.drawFinale(canvas, this.#finaleProgress);
      this.#ui.redrawIn(FRAME_MS);
    } else if (this.isLive) {
      const shown = this.#controls.shownWith(this.#room.status || this.#view.controls.message);
      const style = { fg: this.#ui.look.colours.accentText, bold: true };
      const message = typeof shown === 'string' ? { text: shown } : { text: shown.text, style };
      this.#view.draw(canvas, this.#actions, message);
      this.#ui.redrawIn(1000 - (seat.elapsedMs % 1000));
    } else this.#drawFinished(canvas);
  }

  #drawFinished(canvas: Canvas): void {
    const { look } = this.#ui;
    const { panel, notes, explanation } = this.#view.drawFinished(canvas);
    const toScores = { keys: 'Tab', does: 'scores', press: this.#actions.back };
    drawKeyButton(canvas, look, panel.x, panel.y, toScores);
    let space = below(panel, 2);
    if (explanation?.draw) {
      explanation.draw(canvas, space, notes);
      return;
    }
    const { headline = '', detail = '' } = this.#room.result ?? {};
    space = below(space, drawParagraph(canvas, space, `${headline} ${detail}`, { bold: true }) + 1);
    if (explanation?.offer) drawKeyButton(canvas, look, space.x, space.y, explanation.offer);
    const { message } = this.#view.controls;
    drawParagraph(canvas, notes ?? below(space, 2), this.session.room?.messageWith(message) ?? '');
  }

  #drawSide(canvas: Canvas, side: Rect): void {
    const { look } = this.#ui;
    const { scoreboard } = this.#room;
    const rows = foremost(scoreboard.rows, side.height - LOG_ROWS - 2);
    const others = scoreboard.rows.length - rows.length;
    drawScoreTable(canvas, look, side, { ...scoreboard, rows });
    const under = below(side, rows.length + 1);
    if (others > 0)
      canvas.text(under.x, under.y, `${others} more: Tab`, { fg: look.colours.muted });
    drawLog(canvas, this.#ui, below(under, 1), this.#room);
  }
}
