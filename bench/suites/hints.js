import { importBundled } from '../support/bundled.js';
import { median, ms } from '../support/report.js';

const TIMED = [
  { name: 'Expert', level: 'expert', deal: 'opening' },
  { name: 'Hard', level: 'hard', deal: 'no-guess' },
];

const p99 = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length * 0.99)];

export async function* measures() {
  const { hintsIn } = await importBundled(new URL('../support/hinted-games.js', import.meta.url));
  for (const { name, level, deal } of TIMED) {
    const hints = hintsIn({ level, deal, games: 100, opens: 'hinted' });
    const timeMs = p99(hints.map((hint) => hint.timeMs));
    yield {
      name: `A hint and its pages, ${name}, p99`,
      figure: ms(timeMs),
      baseline: `${ms(p99(hints.map(({ oddsMs }) => oddsMs)))} for the odds`,
      target: 'under 16 ms',
      met: timeMs < 16,
    };
    const pages = hints.map((hint) => hint.pages);
    yield { name: 'Its pages: median, p99', figure: `${median(pages)}, ${p99(pages)}` };
  }

  const proofs = hintsIn({ level: 'expert', deal: 'opening', games: 1000, opens: 'all' }).filter(
    ({ technique }) => technique,
  );
  const hard = proofs.filter(({ technique }) => technique === 'chain' || technique === 'count');
  const untold = hard.filter(({ isUntold }) => isUntold).length;
  yield {
    name: 'Too long to tell, 1,000 Expert games',
    figure: `${untold} of ${proofs.length}`,
    baseline: `${hard.length} are chains or counts`,
    target: 'under 2% of those',
    met: untold < 0.02 * hard.length,
  };
}
