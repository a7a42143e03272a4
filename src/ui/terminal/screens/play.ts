import type { AnyGame, AnyRequest } from '../../../games/registry.ts';
import { wasPlayed } from '../../../games/summary.ts';
import type { Ending } from '../../../session/ending.ts';
import type { GameSession } from '../../../session/game-session.ts';
import { bindingsWith, commandFor } from '../../shared/keys.ts';
import { PAUSE_MENU, PlayControls } from '../../shared/play-controls.ts';
import { UNSEEN_MS } from '../../shared/presses.ts';
import { meaningsOf } from '../../shared/terms.ts';
import { describeGame, variantIn } from '../../shared/words.ts';
import type { Pointer } from '../device/input.ts';
import type { Canvas } from '../draw/canvas.ts';
import { drawLettering } from '../draw/lettering.ts';
import { Menu, movesFocus } from '../draw/menu.ts';
import { drawNotice } from '../draw/widgets.ts';
import { FINALE_MS, type PlayActions, type PlayView } from '../game-view.ts';
import { HeldKey } from '../held-key.ts';
import { type Extent, FRAME_MS, type Screen, type Ui } from '../ui.ts';
import { VIEWS } from '../views.ts';
import { HelpScreen } from './help.ts';
import { drawResult, type GameResult } from './result.ts';
import { openReview } from './review.ts';
import { FiguresScreen } from './review-figures.ts';
import { drawTitlePage } from './title-page.ts';

const WHILE_PAUSED = [...PAUSE_MENU, { label: 'How to play', command: 'help' } as const];

/** A game from its first move to its result: play, pause, the finale and what comes next. */
export class PlayScreen implements Screen {
  readonly showsNotices = true;
  readonly #ui: Ui;
  readonly #session: GameSession;
  readonly #view: PlayView;
  readonly #controls: PlayControls;
  readonly #heldKey = new HeldKey();
  readonly #pauseMenu: Menu;
  #result: GameResult | undefined;
  #finaleStartedAt: number | undefined;
  #ranOutOfTime = false;
  #resultShownAt: number | undefined;

  readonly #actions: Required<PlayActions> = {
    pause: () => {
      this.#pauseMenu.index = 0;
      return this.#controls.togglePause();
    },
    giveUp: () => {
      const stored = this.#controls.giveUp();
      // Other keys wait for the history, but never for a server.
      return this.#session.isCasual ? stored : undefined;
    },
    help: () => this.#ui.open(this.#helpScreen()),
    back: () => this.#ui.back(),
    restart: () => this.#restart(),
    restartAtOnce: async () => this.#ui.play(await this.#controls.restartAtOnce()),
  };

  constructor(ui: Ui, session: GameSession) {
    this.#ui = ui;
    this.#session = session;
    this.#view = VIEWS[session.game].play(ui, session);
    this.#controls = new PlayControls(ui.player, session);
    this.#pauseMenu = new Menu(
      WHILE_PAUSED.map(({ label, command }) => ({ label, choose: this.#actions[command] })),
    );
    let lastStep = session.seat.frame.step;
    session.seat.subscribe(({ outcome, step }) => {
      this.#ranOutOfTime ||= outcome === 'lost' && step === lastStep;
      lastStep = step;
      const hasFinale = ui.player.settings.animations && outcome && outcome !== 'abandoned';
      if (hasFinale) this.#finaleStartedAt = performance.now();
      ui.redraw();
    });
    void session.ending.then((ending) => this.#ended(ending));
  }

  get needs(): Extent | undefined {
    return this.#view.needs;
  }

  get scene(): string {
    const { view, outcome } = this.#session.seat.frame;
    if (this.#finaleStartedAt !== undefined) return 'finale';
    return outcome ?? (view ? `playing ${this.#view.scene}` : 'paused');
  }

  get usesQ(): boolean {
    const { view, outcome } = this.#session.seat.frame;
    return (
      this.#view.usesQ === true &&
      view !== undefined &&
      (!outcome || this.#finaleStartedAt !== undefined)
    );
  }

  async hidden(): Promise<void> {
    this.#view.hidden?.();
    if (this.#session.seat.frame.running) await this.#session.seat.act({ type: 'pause' });
  }

  closed(): Promise<void> {
    this.#controls.close();
    return this.#ui.player.leave();
  }

  draw(canvas: Canvas): void {
    const { seat } = this.#session;
    const progress = this.#finaleProgress();
    const shown = this.#controls.shownWith(
      seat.frame.view && !this.#result ? this.#view.controls.message : '',
    );
    const notice = typeof shown === 'string' ? undefined : shown.text;
    if (progress !== undefined) {
      this.#view.drawFinale(canvas, progress);
      canvas.hotspot(canvas, () => this.#skipFinale());
      this.#ui.redrawIn(FRAME_MS);
    } else if (this.#result) {
      drawResult(canvas, this.#ui.look, this.#view, { ...this.#result, notice });
      if (this.#isResultUnseen()) canvas.hotspot(canvas, () => undefined);
    } else if (seat.frame.view) {
      const style = { fg: this.#ui.look.colours.accentText, bold: true };
      this.#view.draw(
        canvas,
        this.#actions,
        notice ? { text: notice, style } : { text: `${shown}` },
      );
      if (seat.frame.running) this.#ui.redrawIn(1000 - (seat.elapsedMs % 1000));
    } else {
      this.#drawPaused(canvas, notice);
    }
  }

  key(key: string): unknown {
    const { view, outcome } = this.#session.seat.frame;
    const bindings = bindingsWith(VIEWS[this.#session.game].bindings, this.#ui.player.settings);
    const command = commandFor(bindings, key);
    if (!outcome) this.#heldKey.pressed(key, performance.now());
    else {
      // These only look through the finished game, so they may come as quickly as they like.
      if (this.#finaleProgress() === undefined) this.#view.keyFinished?.(key);
      if (this.#heldKey.isRepeat(key, performance.now()))
        return movesFocus(key) && this.#hasResultSettled() && this.#result?.menu.key(key);
    }
    if (this.#finaleProgress() !== undefined) return this.#skipFinale();

    if (command && command in this.#actions)
      return this.#press(this.#actions[command as keyof PlayActions], command);
    if (!view)
      return this.#press(
        () => this.#pauseMenu.key(key),
        key === 'enter' || key === 'space' ? WHILE_PAUSED[this.#pauseMenu.index].command : key,
      );
    if (!outcome) return this.#view.key(key, command);
    // A quick player is still tapping Space when the game ends, so here it chooses nothing.
    return key === 'space' ? undefined : this.#result?.menu.key(key);
  }

  pointer(pointer: Pointer): void {
    const { view, outcome } = this.#session.seat.frame;
    if (view && (!outcome || pointer.type === 'wheel')) this.#view.pointer?.(pointer);
    else this.#view.hidden?.();
  }

  /** A terminal tells of no releases, so a key that is only held could pass for a second press. */
  #press(action: () => unknown, command: string): unknown {
    if (this.#controls.pending !== command) return action();
    return this.#ui.unlessHeld(action);
  }

  #helpScreen(): Screen {
    const { figures = [] } = this.#result?.ending ?? {};
    return meaningsOf(figures).length > 0
      ? new FiguresScreen(this.#ui, { figures })
      : new HelpScreen(this.#ui, this.#session.game, variantIn(this.#session));
  }

  async #restart(request?: AnyRequest): Promise<void> {
    const next = await this.#controls.restart(request);
    if (next) this.#controls.close();
    await this.#ui.play(next);
  }

  #ended(ending: Ending<AnyGame> | undefined): void {
    if (ending) {
      const review = {
        label: 'Review',
        choose: () => openReview(this.#ui, ending.record),
      };
      const games = this.#view.controls.nextGames(ending);
      const menu = new Menu([
        ...games.map((next) => ({ ...next, choose: () => this.#restart(next.request) })),
        { label: this.#view.backLabel, choose: this.#actions.back },
      ]);
      if (wasPlayed(ending.record)) menu.items.push(review);
      this.#result = { ending, menu };
      this.#watchRank(this.#result);
    } else {
      this.#ui.player.tellWhyInterrupted(this.#session);
      this.#ui.close(this);
    }
    this.#ui.redraw();
  }

  #watchRank(result: GameResult): void {
    void this.#ui.player.watchRank(this.#session, ({ text, share }) => {
      result.rankReport = text;
      if (share) result.menu.items.push({ label: 'Copy result', choose: () => this.#copy(share) });
      this.#ui.redraw();
    });
  }

  /** It is shown too, for a terminal that will not copy. */
  #copy(text: string): void {
    this.#ui.copy(text);
    this.#controls.say(text);
  }

  #finaleProgress(): number | undefined {
    if (this.#finaleStartedAt === undefined) return undefined;
    const progress = (performance.now() - this.#finaleStartedAt) / FINALE_MS;
    if (progress >= 1) this.#skipFinale();
    return progress < 1 ? progress : undefined;
  }

  /** When time runs out, the next click is still on its way to the game. */
  #isResultUnseen(): boolean {
    this.#resultShownAt ??= performance.now();
    return this.#ranOutOfTime && !this.#hasResultSettled();
  }

  #hasResultSettled(): boolean {
    const shownAt = this.#resultShownAt;
    return shownAt !== undefined && performance.now() - shownAt >= UNSEEN_MS;
  }

  #skipFinale(): void {
    this.#finaleStartedAt = undefined;
  }

  #drawPaused(canvas: Canvas, notice?: string): void {
    const { look } = this.#ui;
    const { text, muted } = look.colours;
    drawTitlePage(canvas, this.#ui, {
      drawTitle: (target, space) => drawLettering(target, look, space, 'PAUSED', [text, muted]),
      tagline: `Paused · ${describeGame(this.#session)}`,
      menu: this.#pauseMenu,
      escape: 'save and leave',
    });
    if (notice) drawNotice(canvas, look, notice);
  }
}
