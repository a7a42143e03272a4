import { clockTime } from '../../../core/words.ts';
import { GAME_IDS } from '../../../games/registry.ts';
import { type PracticeRequest, startPractice } from '../../../learn/learner.ts';
import type { Practice, PracticeResult } from '../../../learn/practice.ts';
import { NEXT, nextEntry, verdictWord } from '../../shared/learn-menu.ts';
import { LEARN } from '../../shared/menus.ts';
import { UNSEEN_MS } from '../../shared/presses.ts';
import { levelName } from '../../shared/words.ts';
import type { Pointer } from '../device/input.ts';
import { type Canvas, centredIn } from '../draw/canvas.ts';
import { drawHeading } from '../draw/heading.ts';
import { Menu, type MenuItem } from '../draw/menu.ts';
import { below, drawFigures, drawKeyBar, drawParagraph } from '../draw/widgets.ts';
import type { TaskView } from '../game-view.ts';
import type { Screen, Ui } from '../ui.ts';
import { VIEWS } from '../views.ts';

import { startPage } from './page.ts';
import { startGame } from './start.ts';

/** Rows for what is asked, and for the verdict. The task has the rest. */
const ROWS = { asked: 4, verdict: 2 };

const RESULT_WIDTH = 48;

const loadTasks = () => Promise.all(GAME_IDS.map((game) => VIEWS[game].loadTask?.()));
type Tasks = Awaited<ReturnType<typeof loadTasks>>;

export async function openPractice(ui: Ui, request: PracticeRequest, seed?: string): Promise<void> {
  const tasks = await loadTasks();
  const practice = await startPractice(ui.player, request, seed);
  await ui.open(new PracticeScreen(ui, request, practice, tasks));
}

class PracticeScreen implements Screen {
  readonly needs = { width: 80, height: 24 };
  readonly #ui: Ui;
  readonly #request: PracticeRequest;
  readonly #practice: Practice;
  readonly #tasks: Tasks;
  #view: { shown: number; task?: TaskView } = { shown: 0 };
  #ending: { menu: Menu; shownAt: number } | undefined;

  constructor(ui: Ui, request: PracticeRequest, practice: Practice, tasks: Tasks) {
    this.#ui = ui;
    this.#request = request;
    this.#practice = practice;
    this.#tasks = tasks;
    practice.subscribe(() => ui.redraw());
  }

  get scene(): string {
    return `${this.#practice.shown} ${this.#practice.result !== undefined}`;
  }

  get usesQ(): boolean {
    return this.#task?.usesQ === true;
  }

  get #task(): TaskView | undefined {
    const practice = this.#practice;
    const { exercise, shown, isPaused } = practice;
    if (!exercise || isPaused) return undefined;
    if (this.#view.shown !== shown) {
      const setting = {
        player: this.#ui.player,
        task: exercise.task,
        answer: practice.answer.bind(practice),
      };
      this.#view = {
        shown,
        task: this.#tasks[GAME_IDS.indexOf(exercise.game)]?.(this.#ui, setting),
      };
    }
    return this.#view.task;
  }

  hidden(): void {
    if (!this.#practice.isPaused) this.#practice.pause();
  }

  closed(): Promise<void> {
    return this.#practice.leave();
  }

  draw(canvas: Canvas): void {
    const { look } = this.#ui;
    const { title, progress, exercise, verdict, result, leftMs, isPaused } = this.#practice;
    if (result) {
      this.#drawResult(canvas, result);
      return;
    }
    const page = centredIn({ ...canvas, height: canvas.height - 1 }, 100, 36);
    const words = { ...page, x: page.x + 1, width: page.width - 2 };
    const text = leftMs === undefined ? progress : `${progress}   Left ${clockTime(leftMs + 999)}`;
    drawHeading(canvas, look, words, title, { text });
    const leave = { keys: 'Esc', does: 'leave', press: () => this.#ui.back() };
    if (isPaused || !exercise) {
      const { text, button } = this.#practice.pauseWords;
      drawParagraph(canvas, below(words, 2), text);
      drawKeyBar(canvas, look, [
        { keys: 'Enter', does: button.toLowerCase(), press: () => this.key('enter') },
        leave,
      ]);
      return;
    }
    if (leftMs) this.#ui.redrawIn(leftMs % 1000 || 1000);

    const asked = { ...below(words, 1), height: ROWS.asked };
    const textRows = drawParagraph(canvas, { ...asked, height: ROWS.asked - 1 }, exercise.text);
    drawParagraph(canvas, below(asked, textRows), exercise.task.question, { bold: true });
    const room = below(page, ROWS.asked + 1);
    this.#task?.draw(canvas, { ...room, height: room.height - ROWS.verdict });
    if (verdict) {
      const style = { fg: verdict.isRight ? look.colours.good : look.colours.bad };
      const space = below(words, page.height - ROWS.verdict);
      drawParagraph(canvas, space, `${verdictWord(verdict)} ${verdict.reason}`, style);
    }
    const next = { keys: 'Enter', does: NEXT.toLowerCase(), press: () => this.#practice.next() };
    drawKeyBar(canvas, look, [...(this.#task?.keys ?? []), ...(verdict ? [next] : []), leave]);
  }

  key(key: string): unknown {
    const practice = this.#practice;
    if (practice.result) {
      // A key that was meant for the last task chooses nothing here.
      const isSeen = this.#ending && performance.now() - this.#ending.shownAt > UNSEEN_MS;
      return isSeen && key !== 'space' && this.#ending?.menu.key(key);
    }
    if (practice.isPaused) return key === 'enter' && practice.resume();
    if (!practice.verdict || (key !== 'enter' && key !== 'space')) return this.#task?.key(key);
    return key === 'enter' && practice.next();
  }

  pointer(pointer: Pointer): void {
    this.#task?.pointer?.(pointer);
  }

  #drawResult(canvas: Canvas, result: PracticeResult): void {
    const { look } = this.#ui;
    this.#ending ??= { menu: new Menu(this.#choicesAfter(result)), shownAt: performance.now() };
    let space = below(startPage(canvas, this.#ui, { title: this.#practice.title }), 2);
    space = below(space, drawParagraph(canvas, space, result.headline, { bold: true }) + 1);
    space = { ...space, width: Math.min(RESULT_WIDTH, space.width) };
    space = below(space, drawFigures(canvas, look, space, result.figures) + 1);
    this.#ending.menu.draw(canvas, look, space);
  }

  #choicesAfter(result: PracticeResult): MenuItem[] {
    const ui = this.#ui;
    const { playNext } = result;
    const next = nextEntry(this.#request, result);
    const choices: MenuItem[] = [];
    if (playNext) {
      choices.push({
        label: `Play ${levelName(playNext.level)}`,
        choose: () => ui.back().then(() => startGame(ui, playNext)),
      });
    }
    if (next)
      choices.push({
        label: next.label,
        choose: () => ui.back().then(() => openPractice(ui, next.request)),
      });
    return [...choices, { label: LEARN, choose: () => ui.back() }];
  }
}
