import { UserFacingError } from '../../../core/result.ts';
import {
  isInRoom,
  isUnderWay,
  type PlayerId,
  REACTIONS,
  type RoomCommand,
  type RoomPlayer,
  type RoomView,
} from '../../../core/room/types.ts';
import type { AnyRecord } from '../../../games/registry.ts';
import type { RemoteRoom, RoomVisit } from '../../../session/rooms/room-visit.ts';
import {
  describeRoomRefusal,
  leavingWarning,
  nameIn,
  ownPlayer,
  playedIn,
  REACTION_TEXTS,
} from '../../../session/rooms/words.ts';
import type { Form } from '../form.ts';
import { SecondPress } from '../second-press.ts';
import { computerSeatForm, seatForm, settingsForm } from './room-forms.ts';

/** What only a face can do. */
export interface RoomFace {
  /** Shows a form, and comes back to the room when it has been submitted. */
  ask(form: Form<void>): unknown;
  /** Offers a few actions, and comes back to the room when one gives true. */
  choose(title: string, actions: RoomAction[]): unknown;
  watch(record: AnyRecord): unknown;
  review(record: AnyRecord): unknown;
  save(fileName: string, text: string): unknown;
  /** The visit is over, and closed. */
  exit(): unknown;
  /** Asks yes or no, where commands are typed and there is no second press. */
  confirm?(question: string): Promise<boolean>;
}

export interface RoomAction {
  /** The same from one moment to the next, and unlike the others in its list. */
  id: string;
  label: string;
  detail?: string;
  /** The one that the viewer most likely wants. */
  isMain?: boolean;
  /** Gives false if it waits for a second press. Throws a UserFacingError if it is refused. */
  run(): Promise<boolean>;
}

type Offered = RoomAction | false | undefined;

/** What a viewer can do in a room. */
export class RoomActions {
  readonly secondPress: SecondPress;
  readonly #visit: RoomVisit;
  readonly #face: RoomFace;

  constructor(visit: RoomVisit, face: RoomFace) {
    this.secondPress = new SecondPress(visit.player.notices);
    this.#visit = visit;
    this.#face = face;
    // A question's cost was that of the game as it stood.
    let { phase } = visit.view;
    visit.subscribe(() => {
      if (visit.view.phase !== phase) this.secondPress.cancel();
      phase = visit.view.phase;
    });
  }

  get list(): RoomAction[] {
    const { view, link, remote, wasRemoved } = this.#visit;
    if (link.connection === 'gone') return [this.#leave()];
    const isHost = view.you !== null && view.you === view.host;
    const isOn = isUnderWay(view.phase);
    const isOpen = view.phase === 'playing' && view.settings.closesAt !== undefined;
    const canSit = remote && view.you === null && !wasRemoved && !view.settings.isLocked;
    const offered: Offered[] = [
      canSit && this.#sitDown(remote),
      isOpen && ownPlayer(view)?.status === 'waiting' && this.#begin(),
      isHost && !isOn && this.#start(),
      ...(view.phase === 'over' ? this.#lookingBack() : []),
      ...(isHost ? this.#hosting(isOn) : []),
      this.#leave(),
    ];
    return offered.filter((action) => typeof action === 'object');
  }

  get reactions(): RoomAction[] {
    const { view, remote, link } = this.#visit;
    if (view.you === null || !remote || link.connection === 'gone') return [];
    return REACTIONS.map((reaction) => ({
      id: reaction,
      label: REACTION_TEXTS[reaction],
      run: () => this.#send({ type: 'react', reaction }),
    }));
  }

  #sitDown(remote: RemoteRoom): RoomAction {
    const run = async () => {
      const { name, isAccount } = await remote.name();
      await (isAccount ? remote.sitDown() : this.#face.ask(seatForm(remote, name)));
      return true;
    };
    return { id: 'join', label: 'Take a seat', run };
  }

  #begin(): RoomAction {
    const run = async () =>
      (await this.#isMeant('begin', 'begin your one try', 'Its clock starts at once.')) &&
      this.#send({ type: 'begin' });
    return { id: 'begin', label: 'Begin my try', isMain: true, run };
  }

  #start(): RoomAction {
    const { settings, round } = this.#visit.view;
    const live = round > 0 ? 'Rematch' : 'Start';
    const label = settings.closesAt === undefined ? live : 'Open the race';
    return { id: 'start', label, isMain: true, run: () => this.#send({ type: 'start' }) };
  }

  #lookingBack(): Offered[] {
    const { view } = this.#visit;
    const entrants = view.players.filter(({ place }) => place !== null);
    const own = entrants.find(({ id }) => id === view.you);
    const watchOf = ({ id }: RoomPlayer) => this.#show(id, (record) => this.#face.watch(record));
    const choices = entrants.map((player) => this.#about(player, () => watchOf(player)));
    const isOneGame = playedIn(view).mode === 'shared' || entrants.length === 1;
    const watch = () =>
      isOneGame ? watchOf(own ?? entrants[0]) : this.#choose('Watch whose game?', choices);
    const review = (id: PlayerId) => this.#show(id, (record) => this.#face.review(record));
    return [
      own && { id: 'review', label: 'Review', run: () => review(own.id) },
      entrants.length > 0 && { id: 'watch', label: 'Watch', run: watch },
    ];
  }

  #hosting(isOn: boolean): Offered[] {
    const { view, remote } = this.#visit;
    const send = (command: RoomCommand) => this.#send(command);
    const asking = (id: string, form: Form<void>): RoomAction => {
      const run = () => Promise.resolve(this.#face.ask(form)).then(() => true);
      return { id, label: form.title, run };
    };
    const isBound = isOn && view.isRated && view.settings.closesAt === undefined;
    return [
      (remote || !isOn) && asking('settings', settingsForm(this.#visit, send)),
      !isOn && !view.hasCalls && asking('computer', computerSeatForm(send)),
      !isBound && (remote || !isOn) && !view.hasCalls && this.#remove(),
      remote && view.round > 0 && this.#results(remote),
      (remote || view.hasCalls) && isOn && !isBound && this.#end(),
    ];
  }

  #remove(): Offered {
    const { players, you } = this.#visit.view;
    const choices = players
      .filter((player) => player.id !== you && isInRoom(player))
      .map((player) => {
        const run = async () =>
          (await this.#isMeant(`${player.id}`, `remove ${player.name}, who cannot come back`)) &&
          this.#send({ type: 'remove', player: player.id });
        return this.#about(player, run);
      });
    const run = () => this.#choose('Remove whom?', choices);
    return choices.length > 0 && { id: 'remove', label: 'Remove someone', run };
  }

  #results(remote: RemoteRoom): RoomAction {
    const run = async () => {
      await this.#face.save(`room-${remote.code}.csv`, await remote.resultsCsv());
      return true;
    };
    return { id: 'results', label: 'Save results', detail: 'as CSV, for a spreadsheet', run };
  }

  #end(): RoomAction {
    const run = async () =>
      (await this.#isMeant('end', 'end this game for everyone')) && this.#send({ type: 'end' });
    return { id: 'end', label: 'End the game', run };
  }

  #leave(): RoomAction {
    const run = async () => {
      const cost = this.#visit.link.connection === 'gone' ? '' : costOfLeaving(this.#visit.view);
      if (cost && !(await this.#isMeant('leave', 'leave', cost))) return false;
      await this.#visit.leave();
      await this.#face.exit();
      return true;
    };
    return { id: 'leave', label: 'Leave', run };
  }

  #about({ id }: RoomPlayer, run: RoomAction['run']): RoomAction {
    return { id: `${id}`, label: nameIn(this.#visit.view, id), run };
  }

  async #choose(title: string, choices: RoomAction[]): Promise<true> {
    await this.#face.choose(title, choices);
    return true;
  }

  async #show(player: PlayerId, show: (record: AnyRecord) => unknown): Promise<true> {
    await this.#visit.stored;
    const record = await this.#visit.record(player);
    if (!record) throw new UserFacingError('The room no longer has that game.');
    await show(record);
    return true;
  }

  async #isMeant(id: string, deed: string, cost = ''): Promise<boolean> {
    if (this.#face.confirm) return this.#face.confirm(`${cost} Really ${deed}?`.trim());
    return this.secondPress.confirms(id, `Press again to ${deed}. ${cost}`.trim());
  }

  async #send(command: RoomCommand): Promise<true> {
    const refusal = await this.#visit.send(command);
    if (refusal)
      throw new UserFacingError(describeRoomRefusal(refusal) || 'The room refused that.');
    return true;
  }
}

/** Empty if it costs nothing. */
function costOfLeaving(view: RoomView): string {
  const { players, you, host, hasCalls, settings } = view;
  const isPlaying = ownPlayer(view)?.status === 'playing';
  if (isPlaying) return hasCalls ? 'The game ends for everyone.' : leavingWarning(view);
  const hasCompany = players.some(
    (player) => player.id !== you && !player.pace && isInRoom(player),
  );
  const hasDuties = !hasCalls && (hasCompany || settings.closesAt !== undefined);
  return you !== null && you === host && hasDuties ? 'You will no longer be the host.' : '';
}
