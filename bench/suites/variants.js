import { Match } from 'deduce-games';
import { FACE_DOWN, findGroups, newGame, SET_VARIANTS, variantRules } from 'deduce-games/set';
import { median, ms, timeOf } from '../support/report.js';

const GAMES = 200;
const REPLAYS = 21;

/** Wins a game a pick at a time, and gives its record and what each move took. */
function play(variant, seed) {
  const match = newGame({ level: 'untimed', variant, seed });
  const { options, deal } = match.record();
  // A second copy of the state sees the cards that lie face down.
  const state = variantRules.start(options, deal);
  const times = [];
  while (!match.outcome) {
    const isFaceDown = match.frame().view.table.includes(FACE_DOWN);
    const [group] = findGroups(variantRules.view(state, true));
    const picks = group?.map((card) =>
      isFaceDown ? { type: 'turn', places: [state.table.indexOf(card)] } : { type: 'pick', card },
    );
    for (const move of picks ?? [{ type: 'more' }]) {
      variantRules.play(state, move, 0);
      times.push(timeOf(() => match.act(move)));
    }
  }
  return { record: match.record(), times };
}

function moveP99(variant) {
  const games = Array.from({ length: GAMES }, (_, seed) => play(variant, `${seed}`));
  const times = games.flatMap((game) => game.times).sort((a, b) => a - b);
  return times[Math.floor(times.length * 0.99)];
}

function replayMs(variant) {
  const replay = (_, seed) => {
    const { record } = play(variant, `${seed}`);
    return timeOf(() => Match.replay(variantRules, record));
  };
  return median(Array.from({ length: REPLAYS }, replay));
}

export function* measures() {
  const classic = moveP99('classic');
  for (const variant of SET_VARIANTS) {
    const p99 = variant === 'classic' ? classic : moveP99(variant);
    yield {
      name: `A move in ${variant}, p99`,
      figure: ms(p99),
      baseline: `classic ${ms(classic)}`,
      target: 'under 1 ms',
      met: p99 < 1,
    };
  }
  for (const variant of ['mega', 'quad']) {
    const timeMs = replayMs(variant);
    yield {
      name: `Replay of a whole ${variant} game, median`,
      figure: ms(timeMs),
      baseline: `classic ${ms(replayMs('classic'))}`,
      target: 'under 10 ms',
      met: timeMs < 10,
    };
  }
}
