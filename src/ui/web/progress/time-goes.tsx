import type { Advice, LevelProgress } from '../../../learn/level-progress.ts';
import {
  describeAnalysis,
  describeExample,
  describeSaving,
  drillFor,
  timeTables,
} from '../../shared/progress/time-goes.ts';
import { addressOfPractice } from '../learn/addresses.ts';
import { DataTable } from '../parts/data-table.tsx';
import { address } from '../router.ts';

export function TimeGoes({ progress }: { progress: LevelProgress }) {
  const { analysed, unanalysed } = progress;
  // Links that moved while the games were analysed would take a press that was meant for another.
  if (unanalysed > 0) {
    return (
      <label class="panel analysing">
        {describeAnalysis(progress)}
        <progress value={analysed} max={analysed + unanalysed} />
      </label>
    );
  }
  return (
    <>
      <p role="status">{describeAnalysis(progress)}</p>
      <ol class="advice">
        {progress.advice.map((advice) => (
          <AdviceCard key={advice.cause} progress={progress} advice={advice} />
        ))}
      </ol>
      <div class="charts">
        {timeTables(progress).map((table) => (
          <div key={table.title} class="panel titled">
            <h2>{table.title}</h2>
            <DataTable table={table} />
          </div>
        ))}
      </div>
    </>
  );
}

function AdviceCard({ progress, advice }: { progress: LevelProgress; advice: Advice }) {
  const drill = drillFor(progress, advice);
  return (
    <li class="panel titled">
      <h2>{advice.title}</h2>
      <strong>{describeSaving(advice)}</strong>
      <p>{advice.text}</p>
      <ul>
        {advice.examples.map((example) => (
          <li key={example.id}>
            <a href={address(`review/${example.id}`, { left: example.step })}>
              Watch {describeExample(example)}
            </a>
          </li>
        ))}
      </ul>
      <a class="button primary" href={addressOfPractice(drill.request)}>
        {drill.label}
      </a>
    </li>
  );
}
