import { exactTime } from '../core/words.ts';
import { definitionOf } from '../games/registry.ts';
import { type Summary, sameCategory } from '../games/summary.ts';
import { type RankingChoice, rankedCategories } from '../protocol/rankings.ts';
import type { Ranking } from '../protocol/wire.ts';
import type { GameSession } from '../session/game-session.ts';
import type { RankReport } from '../session/online.ts';
import { type Membership, signedOutText } from './membership.ts';
import { BEST_TOO_NEW } from './old-server.ts';
import type { Outbox, UploadOutcome } from './outbox.ts';

const WILL_UPLOAD = 'This best will be uploaded once the leaderboard answers.';
const TOO_LATE = 'The day of this daily ended before you finished, so this win is not ranked.';
const NO_ANSWER = 'The leaderboard does not answer, so your rank is not known.';

interface Client {
  membership: Membership;
  outbox: Outbox;
  ranking(choice: RankingChoice, page: number, limit: number): Promise<Ranking>;
}

/** Uploads a game if it is a new best, and says where it stands each time that changes. */
export async function watchRank(
  client: Client,
  session: GameSession,
  summary: Summary,
  show: (report: RankReport) => void,
): Promise<void> {
  const { game, refereed } = session;
  const day = refereed ? session.day : undefined;
  const hasRanking = rankedCategories(game).some((each) => sameCategory(each, summary));
  if (!day && !(summary.ranked && hasRanking)) return;

  show({ text: 'Asking the leaderboard…', isAsking: true });
  const setback = refereed ? undefined : await upload(client, summary.id, show);
  if (setback !== undefined) return show({ text: setback });

  const board = day ? 'daily' : refereed ? 'refereed' : 'offline';
  const { level, variant } = summary;
  const choice: RankingChoice = {
    game,
    board,
    level,
    deal: variant || undefined,
    period: 'all',
    day,
  };
  const ranking = await client.ranking(choice, 1, 1).catch(() => undefined);
  const share = day && shareLine(day, summary, ranking?.own?.rank);
  if (!ranking) return show({ text: NO_ANSWER, share });
  const wasLate = day && summary.ranked && !ranking.own;
  show({ text: wasLate ? TOO_LATE : (describeRank(choice, ranking) ?? ''), share });
}

/** Waits until the server has answered for a game. Gives what kept it off the board, if anything. */
async function upload(
  { outbox, membership }: Client,
  id: string,
  show: (report: RankReport) => void,
): Promise<string | undefined> {
  try {
    await outbox.send();
    while ((await outbox.waiting()).some((game) => game.id === id)) {
      const lost = await membership.signedOutOf();
      const refusal = lost ? signedOutText(lost) : outbox.refusal;
      if (refusal) return `${refusal} This best was not uploaded.`;
      if (!(await membership.account())) return '';
      show({ text: outbox.tooNew.has(id) ? BEST_TOO_NEW : WILL_UPLOAD });
      await outbox.nextRound();
    }
    return describeUpload(await outbox.outcomeOf(id));
  } catch {
    // With the history out of reach, nothing is known of it.
    return '';
  }
}

/** Why an uploaded game is not on its board, if it is not. */
function describeUpload(upload: UploadOutcome | undefined): string | undefined {
  if (upload?.status === 'refused') return upload.reason;
  return upload?.status === 'held'
    ? 'That was so quick that it is held for the host to look at.'
    : undefined;
}

function describeRank(
  { board, deal }: RankingChoice,
  { own, entries }: Ranking,
): string | undefined {
  const [leader] = entries;
  if (!leader) return undefined;
  const place = `the ${board} board${deal && board !== 'daily' ? ` for the ${deal} deal` : ''}`;
  if (own?.rank === 1) return `You lead ${place}.`;
  const lead = `The lead is ${exactTime(leader.scoreMs)}, by ${leader.name}.`;
  return own ? `You rank ${own.rank} on ${place}. ${lead}` : lead;
}

/** A daily's result, with nothing in it that gives the deal away. */
function shareLine(day: string, summary: Summary, rank: number | undefined): string {
  const { game, outcome, scoreMs, origin } = summary;
  const result = outcome === 'won' ? `won in ${exactTime(scoreMs)}` : 'not won';
  const standing = origin !== 'refereed' ? ', on a later try' : rank && `, rank ${rank}`;
  return `Deduce daily ${day}, ${definitionOf(game).title}: ${result}${standing || ''}`;
}
