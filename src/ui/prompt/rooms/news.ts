import type { GameId } from '../../../games/registry.ts';
import type { GameSession } from '../../../session/game-session.ts';
import { ownPlayer, playedIn, RECONNECTING } from '../../../session/rooms/words.ts';
import type { LogLine, RoomControls } from '../../shared/rooms/room-controls.ts';
import type { PromptBoard } from '../game-view.ts';
import { VIEWS } from '../views.ts';
import { scoreLines, scoresInBrief } from './lines.ts';

/** Any more at once are left to the log. */
const MOST_NEWS = 4;

/** What has happened in a room that its player has yet to be told. */
export class RoomNews {
  board: PromptBoard | undefined;
  readonly #controls: RoomControls;
  #session: GameSession | undefined;
  #heard: Set<string>;
  #stage = '';
  #title = '';
  #status = '';
  #away = new Set<string>();

  constructor(controls: RoomControls) {
    this.#controls = controls;
    this.#heard = new Set(controls.log.map(({ id }) => id));
  }

  /** Whether the room has moved on, as from its lobby to a game. That is told at once. */
  get isNewStage(): boolean {
    return this.#stageNow !== this.#stage;
  }

  get isPlaying(): boolean {
    const { scene, session, visit } = this.#controls;
    const own = ownPlayer(visit.view);
    return scene === 'board' && !session?.seat.frame.outcome && own?.status !== 'left';
  }

  get #stageNow(): string {
    const { scene, visit } = this.#controls;
    return `${visit.view.round} ${scene} ${this.isPlaying}`;
  }

  /** `whole` asks for the board or the scores again, changed or not. */
  take({ whole = false } = {}): string[] {
    const { session, visit } = this.#controls;
    if (session !== this.#session) {
      this.#session = session;
      this.board = session && VIEWS[session.game].board(visit.player, session);
    }
    const isWhole = whole || this.isNewStage;
    this.#stage = this.#stageNow;
    const news = this.#news();
    const scene = isWhole ? this.#scene() : this.#changes(news.length > 0);
    return [
      ...this.#newTitle(),
      ...news,
      ...this.#comingsAndGoings(),
      ...scene,
      ...this.#newStatus(),
    ];
  }

  log(): string[] {
    return this.#controls.log.map((line) => this.#withCards(line));
  }

  #withCards({ text, cards }: LogLine): string {
    const { player, view } = this.#controls.visit;
    const find = cards && VIEWS[playedIn(view).game as GameId].describeFind?.(player, cards);
    return find ? `${text.replace(/\.$/, '')}: ${find}.` : text;
  }

  /** The player's own moves have had their answers. */
  #news(): string[] {
    const { log, visit } = this.#controls;
    const fresh = log.filter(({ id, by, cards }) => {
      return !this.#heard.has(id) && !(cards && by?.id === visit.view.you && !visit.view.hasCalls);
    });
    this.#heard = new Set(log.map(({ id }) => id));
    const lines = fresh.slice(-MOST_NEWS).map((line) => this.#withCards(line));
    const skipped = fresh.length - lines.length;
    return skipped > 0 ? [...lines, `And ${skipped} more, which "log" lists.`] : lines;
  }

  #comingsAndGoings(): string[] {
    const rows = this.#controls.scoreboard.rows.filter(({ isYou }) => !isYou);
    const before = this.#away;
    this.#away = new Set(rows.filter(({ isAway }) => isAway).map(({ name }) => name));
    const changed = rows.filter(({ name, isAway }) => isAway !== before.has(name));
    if (changed.length > MOST_NEWS) return [`Away now: ${this.#away.size}.`];
    return changed.map(({ name, isAway }) => `${name} is ${isAway ? 'away' : 'back'}.`);
  }

  #changes(hasNews: boolean): string[] {
    if (!this.isPlaying || !this.#session?.room?.isShared) return [];
    const changes = this.board?.changes() ?? [];
    const { rows } = this.#controls.scoreboard;
    return hasNews && changes.length > 0 ? [...changes, scoresInBrief(rows)] : changes;
  }

  #scene(): string[] {
    const { scene, scoreboard, result } = this.#controls;
    if (scene === 'countdown' || scene === 'gone') return [];
    const board = this.board?.draw() ?? [];
    if (this.isPlaying) return [...board, scoresInBrief(scoreboard.rows)];
    const verdict = result ? [`${result.headline} ${result.detail}`.trim()] : [];
    return [...board, ...verdict, ...scoreLines(scoreboard)];
  }

  #newTitle(): string[] {
    const { title, tags } = this.#controls;
    const before = this.#title;
    this.#title = tags.length > 0 ? `${title} (${tags.join(', ')})` : title;
    return this.#title === before ? [] : [this.#title];
  }

  /** A countdown is told once, and not at each second. */
  #newStatus(): string[] {
    const { scene, status } = this.#controls;
    const before = this.#status;
    this.#status = scene === 'countdown' ? scene : status;
    if (before.startsWith(RECONNECTING) && this.#controls.visit.link.connection === 'live') {
      return [`Connected again. ${status}`.trim()];
    }
    return this.#status === before || !status ? [] : [status];
  }
}
