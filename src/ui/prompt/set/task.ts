import { capitalized, listed } from '../../../core/words.ts';
import { describeCard, inWords } from '../../../games/set/card-words.ts';
import { paletteOf } from '../../shared/set/controls.ts';
import { flawLegend } from '../../shared/set/feature-lines.ts';
import { GIVEN, SetTaskControls } from '../../shared/set/task-controls.ts';
import type { TaskSetting } from '../../shared/task-controls.ts';
import type { PromptTask } from '../game-view.ts';
import { parseNumbers } from './numbers.ts';
import { cardLine, drawFeatures } from './table.ts';

export function setTask(setting: TaskSetting): PromptTask {
  const controls = new SetTaskControls(setting);
  const { choices, picks } = controls;
  const { given, table } = controls.task.position;
  const palette = paletteOf(setting.player);
  const words = listed(
    choices.map(({ word }) => word),
    'or',
  );
  const cards = picks === 1 ? 'one card' : `${inWords(picks)} cards`;

  function choose(line: string): string | undefined {
    const typed = line.toLowerCase();
    const choice = choices.find(({ word, key }) => typed === word || typed === key);
    return choice && controls.choose(choice.key) ? undefined : `Type ${words}.`;
  }

  function pick(line: string): string | undefined {
    const help = `Type the number${picks === 1 ? '' : 's'} of ${cards}.`;
    const places = parseNumbers(line, table.length, help);
    if (typeof places === 'string') return places;
    if (places.length !== picks) return help;
    if (new Set(places).size < picks) return `It takes ${inWords(picks)} different cards.`;
    for (const place of places) controls.pick(place);
    return undefined;
  }

  return {
    question: capitalized(picks > 0 ? cards : words),
    draw: () => [
      ...given.map((card) => `${GIVEN}: ${describeCard(card, palette)}`),
      ...table.map((card, place) => cardLine(place, describeCard(card, palette))),
    ],
    answer: picks > 0 ? pick : choose,
    explain: () =>
      [
        ...drawFeatures(controls.features),
        flawLegend(controls.features),
        controls.correction,
      ].filter(Boolean),
  };
}
