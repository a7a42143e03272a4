import { roughTime } from '../../../core/words.ts';
import { examplesOf, type Example as Shown } from '../../../games/set/examples.ts';
import type { SetMarks } from '../../../games/set/review/marks.ts';
import { markedView, otherSetLetters } from '../../../games/set/review/marks.ts';
import type { SetTypes } from '../../../games/set/types.ts';
import { variantOf } from '../../../games/set/variants/variants.ts';
import type { ReviewedGame } from '../../shared/review.ts';
import { habitsHeading } from '../../shared/review.ts';
import { paletteOf } from '../../shared/set/controls.ts';
import { SET_KEYS } from '../../shared/set/keys.ts';
import type { ReplayProps, WebPages } from '../game-view.ts';
import { ReplayFrame } from '../replay/replay-frame.tsx';
import { player } from '../state.ts';
import { CardRow } from './card.tsx';
import { CardTable } from './table.tsx';

export const setPages: WebPages<SetTypes> = {
  bindings: SET_KEYS,
  controlsHelp: 'Click or tap a card, or press the key that is shown on it.',
  illustrations: () =>
    examplesOf(variantOf({}), paletteOf(player)).map((example) => (
      <Example key={example.caption} {...example} />
    )),
  Replay: SetReplay,
  ReviewEnd: HabitsPanel,
};

function Example({ cards, caption }: Shown) {
  return (
    <figure>
      <CardRow cards={cards} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

function SetReplay(props: ReplayProps<SetTypes>) {
  const { view, notes } = props.playback;
  const marks = notes.at(-1)?.marks as SetMarks | undefined;
  return (
    <ReplayFrame {...props}>
      <CardTable view={markedView(view, marks)} tagOf={(card) => otherSetLetters(card, marks)}>
        {view.deckSize > 0 && <div class="deck" aria-hidden="true" />}
      </CardTable>
    </ReplayFrame>
  );
}

function HabitsPanel({ reviewed: { habits } }: { reviewed: ReviewedGame }) {
  if (!habits) return null;
  return (
    <section>
      <h2>{habitsHeading(habits)}</h2>
      {habits.findings.map((finding) => (
        <p key={finding}>{finding}</p>
      ))}
      <details>
        <summary>Every kind of set</summary>
        <table class="panel habits">
          <thead>
            <tr>
              {['Sets', 'Taken', 'By chance', 'Median time'].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {habits.kinds.map(({ kind, found, byChance, medianMs }) => (
              <tr key={kind}>
                <td>{kind}</td>
                <td>{found}</td>
                <td>{Math.round(byChance)}</td>
                <td>{medianMs === null ? '' : roughTime(medianMs)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </section>
  );
}
