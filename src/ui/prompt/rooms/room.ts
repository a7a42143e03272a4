import { quoted } from '../../../core/plain-text.ts';
import type { RoomVisit } from '../../../session/rooms/room-visit.ts';
import { playedIn } from '../../../session/rooms/words.ts';
import { hostingWarning } from '../../shared/launch.ts';
import { reviewGame } from '../../shared/review.ts';
import { type RoomAction, RoomControls } from '../../shared/rooms/room-controls.ts';
import { howToPlayInRoom, NO_NEWS } from '../../shared/rooms/words.ts';
import type { PromptContext } from '../context.ts';
import { BACK, choose } from '../menu.ts';
import { reviewReport } from '../review.ts';
import { watch } from '../watch.ts';
import {
  callerLines,
  commandIn,
  commandLines,
  commandOf,
  offerOf,
  type RoomCommand,
  reactionCommands,
  takeCall,
} from './commands.ts';
import { fillIn } from './form.ts';
import { invitationLines, qrLines, scoreLines } from './lines.ts';
import { RoomNews } from './news.ts';

/** The least time from one telling of others' doings to the next. */
const NEWS_GAP_MS = 1000;

/** A room, a line at a time. News is told while a question waits, and the question is put again. */
export class RoomDialogue {
  readonly #context: PromptContext;
  readonly #controls: RoomControls;
  readonly #news: RoomNews;
  #offer = '';
  #toldAt = -Infinity;
  #hasLeft = false;

  constructor(context: PromptContext, visit: RoomVisit) {
    const { dialogue, player, launch } = context;
    this.#context = context;
    this.#controls = new RoomControls(visit, {
      confirm: (question) => dialogue.confirm(question),
      ask: (form) => fillIn(dialogue, form),
      choose: (title, actions) => this.#choose(title, actions),
      watch: (record) => watch(dialogue, player, record),
      review: async (record) => dialogue.say(...reviewReport(await reviewGame(player, record))),
      save: async (name, text) => dialogue.say((await launch.saveFile?.(name, text)) ?? ''),
      exit: () => {
        this.#hasLeft = true;
      },
    });
    this.#news = new RoomNews(this.#controls);
  }

  /** Until the player leaves, or tries a game of their own from a replay. */
  async run(): Promise<void> {
    const { dialogue, player } = this.#context;
    try {
      this.#welcome();
      while (!this.#hasLeft && !player.session) {
        const line = await this.#ask();
        await dialogue.attempt(() => this.#answer(line));
      }
    } finally {
      await this.#controls.close();
    }
  }

  #welcome(): void {
    const { dialogue, player, launch } = this.#context;
    const { invitation, visit } = this.#controls;
    const isHost = visit.view.you !== null && visit.view.you === visit.view.host;
    if (invitation) dialogue.say(...invitationLines(invitation));
    // Whoever chooses the prompt in a terminal may be listening, and can ask for the picture.
    if (invitation && !invitation.isLoopback && isHost && !process.stdin.isTTY)
      dialogue.say(...qrLines(invitation, player));
    const warning = invitation && hostingWarning(launch);
    dialogue.say(...(warning ? [warning] : []), ...callerLines(this.#controls));
  }

  async #ask(): Promise<string> {
    const { dialogue } = this.#context;
    let lines = this.#news.take();
    for (;;) {
      this.#tell(lines);
      const waiting = this.#nextNews();
      const { board, isPlaying } = this.#news;
      // Lines that are typed ahead of a game are meant for its board.
      if (this.#controls.scene !== 'countdown') {
        const question = isPlaying && board ? board.question : 'Room';
        const line = await dialogue.ask(question, waiting.news).finally(waiting.stop);
        if (line !== undefined) return line;
      }
      lines = await waiting.news;
    }
  }

  #tell(lines: string[]): void {
    const { scene } = this.#controls;
    const before = this.#offer;
    this.#offer = this.#news.isPlaying || scene === 'countdown' ? '' : offerOf(this.#controls);
    this.#context.dialogue.say(
      ...lines,
      ...(this.#offer && this.#offer !== before ? [this.#offer] : []),
    );
    this.#toldAt = performance.now();
  }

  /** Settles when there is something to tell. */
  #nextNews(): { news: Promise<string[]>; stop(): void } {
    let timer: NodeJS.Timeout | undefined;
    let unsubscribe: () => void;
    const stop = () => {
      clearTimeout(timer);
      unsubscribe();
    };
    const news = new Promise<string[]>((resolve) => {
      const look = () => {
        const lines = this.#news.take();
        if (lines.length === 0) return;
        stop();
        resolve(lines);
      };
      unsubscribe = this.#controls.subscribe(() => {
        const gapMs = this.#news.isNewStage ? 0 : this.#toldAt + NEWS_GAP_MS - performance.now();
        clearTimeout(timer);
        timer = setTimeout(look, Math.max(0, gapMs));
      });
    });
    return { news, stop };
  }

  async #answer(typed: string): Promise<void> {
    const { dialogue } = this.#context;
    const { board, isPlaying, isNewStage } = this.#news;
    const command = commandIn(this.#commands(), typed);
    if (command) return void (await command.run());
    if (/^(\?|help)$/i.test(typed)) return this.#help();
    // The game began or ended under this line, which was meant for what came before.
    if (isNewStage) return;
    if (typed === '') return dialogue.say(...this.#news.take({ whole: true }));
    if (!isPlaying || !board) {
      return dialogue.say(`${quoted(typed)} is not a command here. ${offerOf(this.#controls)}`);
    }
    const line = await takeCall(this.#controls, typed);
    const isBarred = /^(p|pause|r|restart)$/i.test(line);
    if (isBarred) return dialogue.say('A game in a room cannot be paused or restarted.');
    const own = (line && (await board.answer(line))) || '';
    const said = this.#controls.session?.room?.messageWith(own);
    // News has been told in its turn, and must not take the place of the move's own answer.
    const remark = this.#controls.log.some(({ text }) => text === said) ? own : said;
    dialogue.newPage();
    dialogue.say(
      ...this.#news.take({ whole: true }),
      ...(remark && this.#news.isPlaying ? [remark] : []),
    );
  }

  #commands(): RoomCommand[] {
    const { dialogue, player } = this.#context;
    const controls = this.#controls;
    const { invitation, session } = controls;
    const telling = (word: string, label: string, linesOf: () => string[]): RoomCommand => {
      return { word, label, run: () => dialogue.say(...linesOf()) };
    };
    const giveUp = async () => {
      const isMeant = await dialogue.confirm(`${session?.room?.giveUpWarning} Really give up?`);
      if (isMeant) await session?.seat.act({ type: 'resign' });
    };
    const canGiveUp = this.#news.isPlaying && controls.visit.view.you !== null;
    const offered = [
      ...controls.actions.map(commandOf),
      canGiveUp && {
        word: 'give up',
        label: 'Give up',
        run: giveUp,
      },
      telling('scores', 'Every player', () => scoreLines(controls.scoreboard)),
      telling('log', 'What has happened', () =>
        controls.log.length > 0 ? this.#news.log() : [NO_NEWS],
      ),
      invitation && telling('link', 'The code and the link', () => invitationLines(invitation)),
      invitation && telling('qr', 'The link as a QR code', () => qrLines(invitation, player)),
      ...reactionCommands(controls),
    ];
    return offered.filter((command) => typeof command === 'object');
  }

  #help(): void {
    const { dialogue, launch } = this.#context;
    const { board, isPlaying } = this.#news;
    const quitting = hostingWarning(launch) ?? 'Your seat is kept.';
    dialogue.say(
      ...howToPlayInRoom(playedIn(this.#controls.visit.view)),
      ...((isPlaying && board?.help) || []),
      ...callerLines(this.#controls),
      ...commandLines(this.#commands()),
      `Enter shows ${isPlaying ? 'the board' : 'the room'} again, and q quits. ${quitting}`,
    );
  }

  async #choose(title: string, actions: RoomAction[]): Promise<void> {
    const chosen = await choose<RoomAction | undefined>(this.#context.dialogue, title, [
      ...actions.map((action) => ({ ...action, value: action })),
      BACK,
    ]);
    await chosen?.run();
  }
}
