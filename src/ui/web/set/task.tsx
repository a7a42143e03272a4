import { useMemo, useRef } from 'preact/hooks';
import { leastBy, range } from '../../../core/numbers.ts';
import { MOST_IN_TASK } from '../../../games/set/teaching/task.ts';
import { GIVEN, SetTaskControls } from '../../shared/set/task-controls.ts';
import type { TaskSetting } from '../../shared/task-controls.ts';
import { useRedraw, useSize } from '../hooks.ts';
import { useKeys } from '../keyboard.ts';
import { Button } from '../parts/button.tsx';
import { playSound } from '../sound.ts';
import { settings } from '../state.ts';
import { cardName, StillCard } from './card.tsx';
import { PickableCard } from './card-button.tsx';
import { Features } from './features.tsx';
import { fitCard, type Size } from './layout.ts';
import { useCardKeys } from './use-card-keys.ts';

/** What the given cards' heading and edges take, in set.css. */
const GIVEN_EDGES = { width: 8, height: 34 };

const CLASSES = { picked: '', right: 'shown', wrong: 'wrong', faded: 'faded' };

export function SetTask(setting: TaskSetting) {
  const redraw = useRedraw();
  const controls = useMemo(() => {
    const made = new SetTaskControls(setting, () => {
      const { verdict } = made;
      if (verdict) playSound(verdict.isRight ? 'found' : 'wrong');
      else playSound('tap');
      redraw();
    });
    return made;
  }, [setting.task]);
  const { features, choices, verdict, correction, legend } = controls;
  const { given, table } = controls.task.position;
  const element = useRef<HTMLDivElement>(null);
  const { columns, cardWidth } = fitTask(useSize(element), table.length, given.length > 0);
  const { keys, spotOf } = useCardKeys(MOST_IN_TASK);
  const showsKeys = settings.value['set.keyLabels'] && !verdict;

  useKeys((press) => {
    if (press.repeat) return false;
    // The digits of an AZERTY keyboard are typed with Shift.
    if (controls.choose(/^\d$/.test(press.position) ? press.position : press.key)) return true;
    const { row, index } = spotOf(press);
    const place = table.findIndex((_, each) => controls.keyIndexOf(each, columns) === index);
    if (row !== 'table' || place < 0) return false;
    controls.pick(place);
    return true;
  });

  return (
    <>
      <div
        ref={element}
        class="table-room set-task"
        style={{ '--width': `${cardWidth}px`, '--columns': columns }}
      >
        {given.length > 0 && <Given controls={controls} />}
        <div class="task-cards">
          {table.map((card, place) => {
            const mark = controls.markOf(card);
            const tag = controls.tagOf(card);
            return (
              <div key={card} class="place">
                <PickableCard
                  card={card}
                  name={[cardName(card), tag].filter(Boolean).join(', ')}
                  mark={mark ? CLASSES[mark] : ''}
                  isPicked={mark === 'picked'}
                  tag={tag}
                  shortcut={showsKeys ? keys.table[controls.keyIndexOf(place, columns)] : undefined}
                  pick={() => controls.pick(place)}
                />
              </div>
            );
          })}
        </div>
      </div>
      <div class="task-answer">
        {choices.map(({ key, label }) => (
          <Button key={key} aria-keyshortcuts={key} onClick={() => controls.choose(key)}>
            {label} {showsKeys && <kbd data-key={key.toUpperCase()} />}
          </Button>
        ))}
        {legend && <p class="tag-legend">{legend}</p>}
        {features && <Features table={features} />}
        <p class="unseen" aria-live="polite">
          {correction}
        </p>
      </div>
    </>
  );
}

function Given({ controls: { task, lacking, picks } }: { controls: SetTaskControls }) {
  return (
    <section class="given" aria-label={GIVEN}>
      {picks > 0 && <h2>{GIVEN}</h2>}
      <div>
        {task.position.given.map((card) => (
          <div key={card} class="place">
            <StillCard card={card} />
          </div>
        ))}
        {range(lacking).map((index) => (
          <div key={index} class="place" aria-hidden="true">
            <div class="lacking">?</div>
          </div>
        ))}
      </div>
    </section>
  );
}

/** Rows of three, or of four where a whole table is larger so. */
function fitTask(whole: Size, cards: number, hasGiven: boolean) {
  const room = hasGiven
    ? { width: whole.width - GIVEN_EDGES.width, height: whole.height - GIVEN_EDGES.height }
    : whole;
  const grids = (cards === MOST_IN_TASK ? [4, 3] : [3]).map((columns) => {
    const rows = Math.ceil(cards / columns) + (hasGiven ? 1 : 0);
    return { columns, cardWidth: fitCard(room, columns, rows) };
  });
  return leastBy(grids, ({ cardWidth }) => -cardWidth);
}
