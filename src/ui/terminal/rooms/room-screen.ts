import type { GameId } from '../../../games/registry.ts';
import type { Notice } from '../../../session/notices.ts';
import type { RoomVisit } from '../../../session/rooms/room-visit.ts';
import { playedIn } from '../../../session/rooms/words.ts';
import { UNSEEN_MS } from '../../shared/presses.ts';
import { type RoomAction, RoomControls } from '../../shared/rooms/room-controls.ts';
import { howToPlayInRoom } from '../../shared/rooms/words.ts';
import type { Pointer } from '../device/input.ts';
import type { Canvas } from '../draw/canvas.ts';
import { drawKeyBar, type KeyButton } from '../draw/widgets.ts';
import { HeldKey } from '../held-key.ts';
import { FormScreen } from '../screens/form.ts';
import { HelpScreen } from '../screens/help.ts';
import { openReview } from '../screens/review.ts';
import type { Extent, Screen, Ui } from '../ui.ts';
import { ActionMenu, ChoiceScreen } from './action-menu.ts';
import { invitationScreen } from './invitation.ts';
import { logScreen } from './log.ts';
import { Overview } from './overview.ts';
import { RoundBoard } from './round-board.ts';

const BEGINNING = 'The game is beginning. Esc leads back to it.';
/** With fewer columns, the key bar names only the ways out. */
const FULL_BAR_WIDTH = 64;

/** A room from its lobby to its result. It turns between the board and the overview. */
export class RoomScreen implements Screen {
  readonly showsNotices = true;
  readonly #ui: Ui;
  readonly #controls: RoomControls;
  readonly #menu: ActionMenu;
  readonly #overview: Overview;
  readonly #heldKey = new HeldKey();
  readonly #unsubscribe: () => void;
  #board: RoundBoard | undefined;
  /** What the player has turned to, until the game moves on. */
  #turnedTo: 'board' | 'overview' | undefined;
  #stage = '';
  #wasOnBoard = false;
  #boardLeftAt = -Infinity;
  #isCovered = false;
  #beginning: Notice | undefined;

  constructor(ui: Ui, visit: RoomVisit) {
    this.#ui = ui;
    this.#controls = new RoomControls(visit, {
      ask: (form) => ui.open(new FormScreen(ui, form)),
      choose: (title, actions) => this.#choose(title, actions),
      watch: (record) => openReview(ui, record, { watching: true }),
      review: (record) => openReview(ui, record),
      save: async (name, text) =>
        ui.player.notices.say((await ui.launch.saveFile?.(name, text)) ?? ''),
      exit: () => ui.close(this),
    });
    this.#menu = new ActionMenu(ui, this.#controls);
    this.#overview = new Overview(ui, this.#controls, this.#menu);
    this.#unsubscribe = this.#controls.subscribe(() => this.#follow());
    this.#follow();
  }

  get needs(): Extent | undefined {
    return this.#shownBoard?.needs;
  }

  get scene(): string {
    return `${this.#stage} ${this.#shownBoard ? this.#shownBoard.scene : 'overview'}`;
  }

  get usesQ(): boolean {
    return this.#board?.usesQ === true && (this.#isPlaying() || this.#isUnseen());
  }

  get quitWarning(): string | undefined {
    const { view, remote } = this.#controls.visit;
    const isMissed = remote && view.you !== null && this.#hasLiveBoard;
    return isMissed ? 'Your seat is kept, but the game goes on.' : undefined;
  }

  get #shownBoard(): RoundBoard | undefined {
    const { scene } = this.#controls;
    const board = this.#board;
    if (!board || (scene !== 'board' && scene !== 'result')) return undefined;
    if (this.#turnedTo) return this.#turnedTo === 'board' ? board : undefined;
    return board.isLive || board.isInFinale ? board : undefined;
  }

  shown(): void {
    this.#isCovered = false;
    this.#ui.player.notices.remove(this.#beginning);
  }

  hidden(): void {
    this.#isCovered = true;
    this.#board?.hidden();
  }

  closed(): Promise<void> {
    this.#unsubscribe();
    this.#board?.hidden();
    return this.#controls.close();
  }

  draw(canvas: Canvas): void {
    this.#isCovered = false;
    const board = this.#shownBoard;
    if (board) board.draw(canvas);
    else if (this.#controls.scene === 'countdown') this.#overview.drawCountdown(canvas);
    else {
      const keys = this.#keys();
      const isNarrow = canvas.width < FULL_BAR_WIDTH;
      drawKeyBar(canvas, this.#ui.look, isNarrow ? keys.slice(-3) : keys);
      this.#menu.offer(this.#actions());
      this.#overview.draw(canvas);
    }
    if (this.#isUnseen()) canvas.hotspot(canvas, () => undefined);
  }

  key(key: string): unknown {
    const now = performance.now();
    const board = this.#shownBoard;
    if (this.#isPlaying() || this.#isUnseen()) this.#heldKey.pressed(key, now);
    if (this.#isUnseen() || this.#controls.scene === 'countdown') return undefined;
    if (key === 'tab' && this.#board) return this.#turn();
    if (board) return board.key(key);
    // A quick player is still tapping Space, or holding Enter, when the game ends.
    if (key === 'space' || (key === 'enter' && this.#isHeldOver(now))) return undefined;
    if (key === 'left' || key === 'right') return this.#overview.turn(key === 'left' ? -1 : 1);
    const button = this.#keys().find(({ keys }) => keys.toLowerCase() === key);
    if (button) return button.press?.();
    // Keys that came in one read have had no frame of their own.
    this.#menu.offer(this.#actions());
    return this.#menu.key(key);
  }

  escape(): unknown {
    if (this.#isUnseen()) return undefined;
    return this.#shownBoard ? this.#turn() : this.#ui.back();
  }

  pointer(pointer: Pointer): unknown {
    const board = this.#shownBoard;
    if (board) return board.pointer(pointer);
    return pointer.type === 'wheel' ? this.key(pointer.step > 0 ? 'down' : 'up') : undefined;
  }

  get #hasLiveBoard(): boolean {
    return this.#controls.scene === 'board' && this.#board?.isLive === true;
  }

  #isPlaying(): boolean {
    return this.#shownBoard?.isLive === true;
  }

  #isHeldOver(now: number): boolean {
    return now - this.#boardLeftAt < 3 * UNSEEN_MS && this.#heldKey.isRepeat('enter', now);
  }

  /** Whether the game has only just ended, so that a press was meant for its board. */
  #isUnseen(): boolean {
    if (this.#shownBoard?.isInFinale) return true;
    if (this.#wasOnBoard && !this.#isPlaying()) this.#boardLeftAt = performance.now();
    this.#wasOnBoard = this.#isPlaying();
    return performance.now() - this.#boardLeftAt < UNSEEN_MS;
  }

  #turn(): void {
    this.#turnedTo = this.#shownBoard ? 'overview' : 'board';
    this.#wasOnBoard = false;
    this.#menu.reset();
    this.#board?.hidden();
  }

  #follow(): void {
    const ui = this.#ui;
    const { session, scene, visit } = this.#controls;
    if (session !== this.#board?.session) {
      const ways = { back: () => this.#turn(), help: () => this.#showRules() };
      this.#board = session && new RoundBoard(ui, this.#controls, session, ways);
    }
    const stage = `${visit.view.round} ${scene} ${this.#board?.isLive}`;
    if (stage !== this.#stage) {
      this.#stage = stage;
      this.#turnedTo = undefined;
      this.#menu.reset();
      if (scene === 'countdown' && this.#isCovered)
        this.#beginning = ui.player.notices.hold(BEGINNING);
      if (scene === 'result') ui.player.notices.remove(this.#beginning);
    }
    ui.redraw();
  }

  #actions(): RoomAction[] {
    const { actions, reactions } = this.#controls;
    const own = (id: string, label: string, work: () => unknown): RoomAction => {
      return { id, label, run: () => Promise.resolve(work()).then(() => true) };
    };
    if (this.#hasLiveBoard)
      return [own('board', 'Back to the game', () => this.#turn()), ...actions];
    // A stray Enter must not find the focus on Leave.
    const isOnlyLeave = actions.length === 1 && reactions.length > 0;
    return isOnlyLeave
      ? [own('react', 'React', () => this.#choose('React', reactions)), ...actions]
      : actions;
  }

  #keys(): KeyButton[] {
    const ui = this.#ui;
    const { invitation, reactions } = this.#controls;
    const buttons: (KeyButton | false | undefined)[] = [
      { keys: '?', does: 'rules', press: () => this.#showRules() },
      { keys: 'L', does: 'log', press: () => ui.open(logScreen(ui, this.#controls)) },
      reactions.length > 0 && {
        keys: 'R',
        does: 'react',
        press: () => this.#choose('React', reactions),
      },
      invitation && {
        keys: 'I',
        does: 'link and QR',
        press: () => ui.open(invitationScreen(ui, invitation)),
      },
      this.#board && { keys: 'Tab', does: 'board', press: () => this.#turn() },
      { keys: 'Esc', does: 'step out', press: () => this.escape() },
    ];
    return buttons.filter((button) => typeof button === 'object');
  }

  #choose(title: string, actions: RoomAction[]): Promise<void> {
    return this.#ui.open(new ChoiceScreen(this.#ui, this.#controls, title, actions));
  }

  #showRules(): Promise<void> {
    const played = playedIn(this.#controls.visit.view);
    const options = { roomRules: howToPlayInRoom(played) };
    return this.#ui.open(new HelpScreen(this.#ui, played.game as GameId, played.variant, options));
  }
}
