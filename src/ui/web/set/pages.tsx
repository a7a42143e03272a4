import { roughTime } from '../../../core/words.ts';
import { type Example, examplesOf, ruleExamples } from '../../../games/set/examples.ts';
import { completersOf } from '../../../games/set/messages.ts';
import type { SetMarks } from '../../../games/set/review/marks.ts';
import { describeLetters, markedView, otherSetLetters } from '../../../games/set/review/marks.ts';
import type { SetTypes } from '../../../games/set/types.ts';
import { isGroup } from '../../../games/set/variants/groups.ts';
import { type SetVariant, variantOf } from '../../../games/set/variants/variants.ts';
import type { ReviewedGame } from '../../shared/review.ts';
import { habitsHeading } from '../../shared/review.ts';
import { paletteOf } from '../../shared/set/controls.ts';
import { SET_KEYS } from '../../shared/set/keys.ts';
import type { ReplayProps, WebPages } from '../game-view.ts';
import { DataTable } from '../parts/data-table.tsx';
import { ReplayFrame } from '../replay/replay-frame.tsx';
import { player } from '../state.ts';
import { CardRow } from './card.tsx';
import { CardTable } from './table.tsx';

const variantNamed = (id?: string) => variantOf({ variant: id as SetVariant | undefined });

export const setPages: WebPages<SetTypes> = {
  bindings: SET_KEYS,
  controlsHelp: 'Click or tap a card, or press the key that is shown on it.',
  illustrations,
  VariantPoster,
  Replay: SetReplay,
  ReviewEnd: HabitsPanel,
};

function illustrations(id?: string) {
  const [variant, palette] = [variantNamed(id), paletteOf(player)];
  const figure = (example: Example) => <ExampleFigure key={example.caption} {...example} />;
  const [, ...others] = examplesOf(variant, palette);
  return [ruleExamples(variant, palette).map(figure), ...others.map(figure)];
}

function VariantPoster({ variant }: { variant: string }) {
  const examples = ruleExamples(variantNamed(variant), paletteOf(player));
  return <CardRow cards={examples[examples.length - 1].cards} />;
}

function ExampleFigure({ rows, caption }: Example) {
  return (
    <figure>
      {rows.map(({ cards, completer }) =>
        completer === undefined ? (
          <CardRow key={cards[0]} cards={cards} />
        ) : (
          <div key={cards[0]} class="completed-pair">
            <CardRow cards={cards} />
            <span role="img" aria-label="completed by">
              →
            </span>
            <CardRow cards={[completer]} />
          </div>
        ),
      )}
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

function SetReplay(props: ReplayProps<SetTypes>) {
  const { view, notes } = props.playback;
  const marks = notes.at(-1)?.marks as SetMarks | undefined;
  const variant = variantOf(view);
  const find = marks ? marks.cards : view.found.at(-1)?.cards;
  return (
    <ReplayFrame {...props} explanation={<small class="letters">{describeLetters(marks)}</small>}>
      <CardTable
        view={markedView(view, marks)}
        completers={find && isGroup(variant.group, find) ? completersOf(variant, find) : []}
        tagOf={(card) => otherSetLetters(card, marks)}
      >
        {view.deckSize > 0 && <div class="deck" aria-hidden="true" />}
      </CardTable>
    </ReplayFrame>
  );
}

function HabitsPanel({ reviewed: { habits } }: { reviewed: ReviewedGame }) {
  if (!habits) return null;
  const title = 'Every kind of set';
  const headings = ['Sets', 'Taken', 'By chance', 'Median time'];
  const rows = habits.kinds.map(({ kind, found, byChance, medianMs }) => [
    kind,
    `${found}`,
    `${Math.round(byChance)}`,
    medianMs === null ? '' : roughTime(medianMs),
  ]);
  return (
    <section>
      <h2>{habitsHeading(habits)}</h2>
      {habits.findings.map((finding) => (
        <p key={finding}>{finding}</p>
      ))}
      <details>
        <summary>{title}</summary>
        <div class="panel">
          <DataTable table={{ title, headings, rows }} />
        </div>
      </details>
    </section>
  );
}
