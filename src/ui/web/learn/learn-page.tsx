import '../styles/learn.css';
import { definitionOf } from '../../../games/registry.ts';
import { type CourseProgress, loadProgress } from '../../../learn/learner.ts';
import {
  drillsEntry,
  lessonEntries,
  type PracticeEntry,
  practiceEntries,
  SKILLS,
} from '../../shared/learn-menu.ts';
import { LEARN } from '../../shared/menus.ts';
import { Icon } from '../parts/icon.tsx';
import { NotLoaded, useNeeded } from '../parts/loading.tsx';
import { Page } from '../parts/page.tsx';
import type { Route } from '../router.ts';
import { player } from '../state.ts';
import { addressOfPractice, practiceAt, SKILLS_ADDRESS } from './addresses.ts';
import { PracticePage } from './practice-page.tsx';
import { SkillsPage } from './skills-page.tsx';
import { useDue } from './use-due.ts';

export function LearnPage({ route }: { route: Route }) {
  const request = practiceAt(route);
  if (request) return <PracticePage request={request} isReturn={route.isReturn} />;
  return route.path[1] === 'skills' ? <SkillsPage /> : <Courses />;
}

function Courses() {
  const { value: courses, failure } = useNeeded(() => loadProgress(player));
  const drills = drillsEntry(useDue());
  return (
    <Page title={LEARN}>
      <div class="levels learn-ways">
        <Entry {...drills} />
        <a class="level" href={SKILLS_ADDRESS}>
          <strong>{SKILLS}</strong> <small>your accuracy and speed, by technique</small>
        </a>
      </div>
      {!courses && <NotLoaded failure={failure} />}
      <div class="games">
        {courses?.map((course) => (
          <Course key={course.game} course={course} />
        ))}
      </div>
    </Page>
  );
}

function Course({ course }: { course: CourseProgress }) {
  return (
    <section class="panel course" aria-labelledby={course.game}>
      <h2 id={course.game}>{definitionOf(course.game).title}</h2>
      <ol>
        {lessonEntries(course).map(({ label, badge, done, request }, index) => (
          <li key={label}>
            <a class={done ? 'level done' : 'level'} href={addressOfPractice(request)}>
              <span class="number">{done ? <Icon name="check" /> : index + 1}</span>
              <strong>{label}</strong>
              {done && <span class="unseen">, done</span>}
              {badge && <mark>{badge}</mark>}
            </a>
          </li>
        ))}
      </ol>
      <div class="levels learn-ways">
        {practiceEntries(course).map((entry) => (
          <Entry key={entry.label} {...entry} />
        ))}
      </div>
    </section>
  );
}

function Entry({ label, detail, request }: PracticeEntry) {
  return (
    <a class="level" href={addressOfPractice(request)}>
      <strong>{label}</strong> <small>{detail}</small>
    </a>
  );
}
