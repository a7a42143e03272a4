import { definitionOf } from '../../../games/registry.ts';
import { loadProgress } from '../../../learn/learner.ts';
import type { Skill } from '../../../learn/skills.ts';
import { describeDrillResults, drillsOf, SKILLS, SKILLS_HELP } from '../../shared/learn-menu.ts';
import { NotLoaded, useNeeded } from '../parts/loading.tsx';
import { Page } from '../parts/page.tsx';
import { player } from '../state.ts';
import { addressOfPractice } from './addresses.ts';

export function SkillsPage() {
  const { value: courses, failure } = useNeeded(() => loadProgress(player));
  return (
    <Page title={SKILLS}>
      <p class="lead">{SKILLS_HELP}</p>
      {!courses && <NotLoaded failure={failure} />}
      <div class="games">
        {courses?.map(({ game, skills, practiseNext }) => (
          <section key={game} class="panel course" aria-labelledby={game}>
            <h2 id={game}>{definitionOf(game).title}</h2>
            {skills.map((skill) => (
              <a key={skill.id} class="level skill" href={addressOfPractice(drillsOf(skill))}>
                <strong>{skill.title}</strong>
                <span>{describeDrillResults(skill.recent)}</span>
                <small>{skill.summary}</small>
                <Weeks weeks={skill.weeks} />
                {skill === practiseNext && <mark>Practise next</mark>}
              </a>
            ))}
          </section>
        ))}
      </div>
    </Page>
  );
}

/** A bar a week, for accuracy and for time. */
function Weeks({ weeks }: Pick<Skill, 'weeks'>) {
  if (weeks.length === 0) return null;
  const slowestMs = Math.max(1, ...weeks.map(({ medianMs }) => medianMs ?? 0));
  const charts = [
    { title: 'Accuracy by week', heights: weeks.map(({ accuracy }) => accuracy ?? 0) },
    { title: 'Time by week', heights: weeks.map(({ medianMs }) => (medianMs ?? 0) / slowestMs) },
  ];
  const told = weeks.map((week) => `Week of ${week.week}: ${describeDrillResults(week)}`);
  return (
    <span class="weeks" role="img" aria-label={told.join('. ')}>
      {charts.map(({ title, heights }) => (
        <span key={title}>
          <span class="bars">
            {heights.map((height, index) => (
              <i key={told[index]} title={told[index]} style={{ height: `${height * 100}%` }} />
            ))}
          </span>
          <small>{title}</small>
        </span>
      ))}
    </span>
  );
}
