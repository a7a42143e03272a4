import { UserFacingError } from '../../core/result.ts';
import type { Leaderboard } from '../../online/leaderboard.ts';
import type { GameSession } from '../../session/game-session.ts';
import { type Notice, Notices } from '../../session/notices.ts';
import type { Player } from '../../session/player.ts';
import { hostingWarning, type Launch } from '../shared/launch.ts';
import { SecondPress } from '../shared/second-press.ts';
import { wrappedFor } from '../shared/word-wrap.ts';
import { capabilitiesOf } from './device/capabilities.ts';
import type { Pointer } from './device/input.ts';
import { paint } from './device/painter.ts';
import { Tty } from './device/tty.ts';
import { Canvas, centredIn } from './draw/canvas.ts';
import { type Look, lookFor } from './draw/look.ts';
import { drawNotice, drawParagraph, wrap } from './draw/widgets.ts';
import { HeldChoice } from './held-choice.ts';
import { PlayScreen } from './screens/play.ts';
import { StrayClicks } from './stray-clicks.ts';
import type { Extent, Screen, Ui } from './ui.ts';
import { SMALLEST_SCREEN } from './ui.ts';
import { WaitingPress } from './waiting-press.ts';

/** Input that takes this long, as with a silent leaderboard, would look like a hang. */
const STALL_MS = 2000;
const STALLED = 'Waiting… Ctrl+C quits.';

/** The stack of screens, and the loop that takes input to the top one and draws it. */
export class App implements Ui {
  readonly player: Player;
  readonly leaderboard: Leaderboard;
  readonly launch: Launch;
  readonly #capabilities = capabilitiesOf(process.env, process.platform);
  readonly #screens: Screen[] = [];
  readonly #strayClicks = new StrayClicks();
  readonly #heldChoice = new HeldChoice();
  readonly #waitingPress = new WaitingPress((task) => this.enqueue(task));
  /** Apart from the player's, since this question lies over every screen. */
  readonly #quitNotices: Notices;
  readonly #quitPress: SecondPress;
  readonly #tty: Tty;
  look: Look;
  #onScreen: Canvas | undefined;
  #inputs: Promise<unknown> = Promise.resolve();
  #lastKey = '';
  #isStalled = false;
  #drawQueued = false;
  #nextFrame: { timer: NodeJS.Timeout; delayMs: number } | undefined;

  constructor(player: Player, leaderboard: Leaderboard, launch: Launch) {
    this.leaderboard = leaderboard;
    this.player = player;
    this.launch = launch;
    this.#quitNotices = new Notices(player.clock);
    this.#quitNotices.subscribe(() => this.redraw());
    this.#quitPress = new SecondPress(this.#quitNotices);
    this.look = lookFor(this.#capabilities, player.settings);
    this.#tty = new Tty({
      key: (key, typed) => this.#onKey(key, typed),
      pointer: (pointer) => {
        const atMs = performance.now();
        if (pointer.type === 'press') this.#heldChoice.flush();
        this.enqueue(() => this.#onPointer(pointer, atMs));
      },
      paste: (text) => this.enqueue(() => this.#top?.paste?.(text)),
      resized: () => this.#repaint(),
      hungUp: () => this.quit(),
    });
    player.notices.subscribe(() => this.redraw());
  }

  get #top(): Screen | undefined {
    return this.#screens.at(-1);
  }

  takeTerminal(): void {
    this.#tty.take();
    this.#repaint();
  }

  /** Input is handled in turn, so that keys typed ahead reach the screen they were meant for. */
  enqueue(task: () => unknown): void {
    this.#inputs = this.#inputs
      .then(() => this.#watchForStall(task))
      .catch((error: unknown) => {
        if (!(error instanceof UserFacingError)) throw error;
        this.player.notices.say(error.message);
      })
      .then(() => this.redraw());
  }

  unlessHeld(task: () => unknown): void {
    this.#waitingPress.begin(task);
  }

  async open(screen: Screen): Promise<void> {
    await this.#top?.hidden?.();
    await screen.shown?.();
    this.#screens.push(screen);
  }

  async back(): Promise<void> {
    if (this.#screens.length === 1) return this.#askToQuit();
    await this.#top?.closed?.();
    await this.#screens.at(-2)?.shown?.();
    this.#screens.pop();
  }

  close(screen: Screen): void {
    this.enqueue(async () => {
      while (this.#screens.includes(screen)) await this.back();
    });
  }

  async play(session: GameSession | undefined): Promise<void> {
    if (!session) return;
    const screen = new PlayScreen(this, session);
    if (this.#top instanceof PlayScreen) this.#screens[this.#screens.length - 1] = screen;
    else await this.open(screen);
  }

  async quit(signal?: NodeJS.Signals): Promise<never> {
    this.#tty.restore();
    await this.player.leave();
    for (const { text, lasts } of this.player.notices.list)
      if (lasts) console.error(wrappedFor(process.stderr, text));
    // The caller learns of a signal as it would from a program that had not caught it.
    // Windows has no way to end by one.
    if (signal && process.platform !== 'win32') {
      process.removeAllListeners(signal).kill(process.pid, signal);
    }
    process.exit();
  }

  async suspend(): Promise<void> {
    await this.#top?.hidden?.();
    this.#tty.restore();
    // The whole job must stop, or a parent such as npm would keep the shell waiting.
    process.kill(0, 'SIGSTOP');
  }

  copy(text: string): void {
    this.#tty.copy(text);
  }

  redraw(): void {
    if (this.#drawQueued) return;
    this.#drawQueued = true;
    setImmediate(() => {
      this.#drawQueued = false;
      this.#draw();
    });
  }

  redrawIn(delayMs: number): void {
    if (this.#nextFrame && this.#nextFrame.delayMs <= delayMs) return;
    clearTimeout(this.#nextFrame?.timer);
    this.#nextFrame = { timer: setTimeout(() => this.redraw(), delayMs), delayMs };
  }

  async #watchForStall(task: () => unknown): Promise<void> {
    const timer = setTimeout(() => {
      this.#isStalled = true;
      this.redraw();
    }, STALL_MS);
    try {
      await task();
    } finally {
      clearTimeout(timer);
      this.#isStalled = false;
    }
  }

  #onKey(key: string, typed?: string): void {
    // Leaving never waits behind other input.
    if (key === 'ctrl_c' || (this.#isStalled && this.#quitsOn(key))) void this.quit();
    else if (key === 'ctrl_z' && process.platform !== 'win32') void this.suspend();
    else if (key === 'ctrl_l') this.#repaint();
    else {
      const pass = () => this.enqueue(() => this.#handleKey(key, typed));
      this.#heldChoice.press(key, performance.now(), pass);
    }
  }

  #quitsOn(key: string): boolean {
    return key === 'q' && (!this.#top?.usesQ || this.#shortfall() !== undefined);
  }

  async #handleKey(key: string, typed?: string): Promise<unknown> {
    if (key !== this.#lastKey) await this.#waitingPress.settle();
    this.#lastKey = key;
    if (this.#quitsOn(key)) return this.#askToQuit();
    if (this.#shortfall()) return undefined;
    this.#dismissNotice();
    if (key !== 'escape') return this.#top?.key(key, typed);
    return this.#top?.escape ? this.#top.escape() : this.back();
  }

  async #askToQuit(): Promise<void> {
    const warning =
      hostingWarning(this.launch) ?? this.#screens.find((each) => each.quitWarning)?.quitWarning;
    if (!warning) await this.quit();
    else if (this.#quitPress.pending) this.unlessHeld(() => void this.quit());
    else this.#quitPress.confirms('quit', `Press again to quit. ${warning}`);
  }

  async #onPointer(pointer: Pointer, atMs: number): Promise<unknown> {
    if (pointer.type === 'press') await this.#waitingPress.settle();
    const screen = this.#top;
    if (!screen || this.#shortfall()) return undefined;
    if (pointer.type === 'press' && pointer.button === 'left') {
      // Drawn afresh, since input that came in one read has had no frame of its own.
      const handler = this.#render().handlerAt(pointer.x, pointer.y);
      const notice = this.player.notices.list.at(-1);
      if (this.#strayClicks.isStray({ ...pointer, atMs }, screen, notice)) return undefined;
      this.#dismissNotice();
      if (handler) return handler();
    }
    if (screen.pointer) return screen.pointer(pointer);
    return pointer.type === 'wheel' ? screen.key(pointer.step > 0 ? 'down' : 'up') : undefined;
  }

  /** The size that is needed, if the terminal is smaller. */
  #shortfall(): Extent | undefined {
    const needed = this.#top?.needs ?? SMALLEST_SCREEN;
    const { width, height } = this.#tty.size;
    return width < needed.width || height < needed.height ? needed : undefined;
  }

  get #noticeOverScreen(): Notice | undefined {
    return this.#top?.showsNotices ? undefined : this.player.notices.list.at(-1);
  }

  /** One that goes by itself may be a question that this very input answers. */
  #dismissNotice(): void {
    const notice = this.#noticeOverScreen;
    if (this.#onScreen && notice?.lasts) this.player.notices.remove(notice);
  }

  #repaint(): void {
    this.#onScreen = undefined;
    this.redraw();
  }

  #draw(): void {
    if (!this.#top) return;
    clearTimeout(this.#nextFrame?.timer);
    this.#nextFrame = undefined;
    const look = lookFor(this.#capabilities, this.player.settings);
    if (look.ascii !== this.look.ascii) this.#onScreen = undefined;
    this.look = look;
    const canvas = this.#render();
    this.#tty.bracketPastes(this.#top.paste !== undefined);
    this.#tty.showFrame(paint(canvas, this.#onScreen, look));
    this.#onScreen = canvas;
  }

  #render(): Canvas {
    const { width, height } = this.#tty.size;
    const canvas = new Canvas(width, height, this.look.colours.text, this.look.colours.page);
    const needed = this.#shortfall();
    if (needed) {
      void this.#top?.hidden?.();
      const text = `Too small: Deduce needs ${needed.width}×${needed.height} here, and has ${width}×${height}.`;
      drawParagraph(canvas, centredIn(canvas, text.length, wrap(text, width).length), text);
    } else {
      this.#top?.draw(canvas);
      const notice = this.#isStalled ? STALLED : this.#noticeOverScreen?.text;
      if (notice) drawNotice(canvas, this.look, notice);
    }
    for (const { text } of this.#quitNotices.list) drawNotice(canvas, this.look, text);
    return canvas;
  }
}
