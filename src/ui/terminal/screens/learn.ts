import { messageOf } from '../../../core/result.ts';
import { definitionOf, GAME_IDS } from '../../../games/registry.ts';
import { describeDue, dueCount } from '../../../learn/due.ts';
import { type CourseProgress, loadProgress } from '../../../learn/learner.ts';
import type { Skill } from '../../../learn/skills.ts';
import {
  describeDrillResults,
  drillsEntry,
  drillsOf,
  lessonEntries,
  NEXT,
  type PracticeEntry,
  practiceEntries,
  SKILLS,
} from '../../shared/learn-menu.ts';
import { LEARN } from '../../shared/menus.ts';
import type { Canvas, Rect } from '../draw/canvas.ts';
import { drawTabs } from '../draw/heading.ts';
import { Menu, type MenuItem } from '../draw/menu.ts';
import { below, drawParagraph } from '../draw/widgets.ts';
import type { Screen, Ui } from '../ui.ts';
import { drawOutOfReach } from './out-of-reach.ts';
import { startPage } from './page.ts';
import { openPractice } from './practice.ts';

const KEYS = [
  { keys: '←→', does: GAME_IDS.map((game) => definitionOf(game).title).join(' or ') },
  { keys: '↑↓', does: 'choose' },
  { keys: 'Enter', does: 'start' },
];

/** A menu with a page for each game's course. */
abstract class CoursesScreen implements Screen {
  protected readonly ui: Ui;
  protected readonly menu = new Menu([], { compact: true });
  /** Until the player turns it, that of the game that they were last at. */
  protected page: number | undefined;
  readonly #title: string;
  #courses: CourseProgress[] = [];
  #problem = '';

  constructor(ui: Ui, title: string, page?: number) {
    this.ui = ui;
    this.page = page;
    this.#title = title;
  }

  protected abstract itemsOf(course: CourseProgress): MenuItem[];
  protected abstract drawBody(canvas: Canvas, space: Rect, course: CourseProgress): void;

  async shown(): Promise<void> {
    try {
      this.#courses = await loadProgress(this.ui.player);
      this.#problem = '';
      this.#turn(0);
    } catch (error) {
      this.#problem = messageOf(error);
    }
  }

  draw(canvas: Canvas): void {
    const course = this.#courses.at(this.page ?? 0);
    if (this.#problem || !course) {
      drawOutOfReach(canvas, this.ui, {
        title: this.#title,
        problem: this.#problem,
        retry: () => this.shown(),
      });
      return;
    }
    const space = startPage(canvas, this.ui, { keys: KEYS });
    const title = `${this.#title}: ${definitionOf(course.game).title}`;
    drawTabs(canvas, this.ui.look, space, title, (step) => this.#turn(step));
    this.drawBody(canvas, below(space, 2), course);
  }

  key(key: string): unknown {
    if (this.#problem) return key === 'enter' && this.shown();
    if (key === 'left' || key === 'right') return this.#turn(key === 'left' ? -1 : 1);
    return this.menu.key(key);
  }

  #turn(step: number): void {
    const { length } = this.#courses;
    if (length === 0) return;
    const isNew = step !== 0 || this.menu.items.length === 0;
    this.page ??= Math.max(
      0,
      this.#courses.findIndex(({ isLatest }) => isLatest),
    );
    this.page = (this.page + step + length) % length;
    const wasOnBadge = this.menu.items.at(this.menu.index)?.badge !== undefined;
    this.menu.items = this.itemsOf(this.#courses[this.page]);
    if (isNew || wasOnBadge)
      this.menu.index = Math.max(
        0,
        this.menu.items.findIndex(({ badge }) => badge),
      );
  }
}

export class LearnScreen extends CoursesScreen {
  #due: string | undefined;

  constructor(ui: Ui) {
    super(ui, LEARN);
  }

  override async shown(): Promise<void> {
    this.#due = describeDue(await dueCount(this.ui.player));
    await super.shown();
  }

  protected itemsOf(course: CourseProgress): MenuItem[] {
    const under = (group: string) => (entry: PracticeEntry) => ({
      ...entry,
      group,
      choose: () => openPractice(this.ui, entry.request),
    });
    const due = this.#due ? [{ ...drillsEntry(this.#due), label: 'Due drills', badge: NEXT }] : [];
    const choose = () => this.ui.open(new SkillsScreen(this.ui, SKILLS, this.page));
    return [
      ...[...due, ...practiceEntries(course)].map(under('Practice')),
      { label: SKILLS, detail: 'accuracy and speed', group: 'Practice', choose },
      ...lessonEntries(course).map(under('Lessons')),
    ];
  }

  protected drawBody(canvas: Canvas, space: Rect): void {
    const { margin } = this.menu;
    this.menu.draw(canvas, this.ui.look, {
      ...space,
      x: space.x + margin,
      width: space.width - margin - 1,
    });
  }
}

const WEEKS_SHOWN = 5;

class SkillsScreen extends CoursesScreen {
  protected itemsOf({ skills, practiseNext }: CourseProgress): MenuItem[] {
    return skills.map((skill) => ({
      label: skill.title,
      detail: describeDrillResults(skill.recent),
      badge: skill === practiseNext ? 'Practise next' : undefined,
      choose: () => openPractice(this.ui, drillsOf(skill)),
    }));
  }

  protected drawBody(canvas: Canvas, whole: Rect, { skills }: CourseProgress): void {
    const { look } = this.ui;
    let space = below(whole, this.menu.draw(canvas, look, whole) + 1);
    const { summary, weeks }: Skill = skills[this.menu.index];
    space = below(space, drawParagraph(canvas, space, summary, { fg: look.colours.muted }) + 1);
    weeks.slice(-Math.min(WEEKS_SHOWN, Math.max(1, space.height))).forEach((week, row) => {
      canvas.text(space.x, space.y + row, `Week of ${week.week}: ${describeDrillResults(week)}`);
    });
  }
}
