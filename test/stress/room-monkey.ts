import { expect } from 'vitest';
import { range } from '../../src/core/numbers.ts';
import { PACES, REACTIONS, type RoomView } from '../../src/core/room/types.ts';
import type { RouteName } from '../../src/protocol/routes.ts';
import { refusalOf } from '../support/api.ts';
import { unfoundSets } from '../support/cards.ts';
import { Following, type Member } from '../support/rooms.ts';
import type { Chance } from './chance.ts';

type Command = [RouteName, object?];

const SWITCHES = ['isListed', 'isLocked', 'allowsLateJoining', 'hidesScores'];

/** Someone at a room who does anything at all, going by a view that may be out of date. */
export class RoomMonkey {
  readonly member: Member;
  readonly stream = new Following();
  movesTaken = 0;
  readonly #chance: Chance;
  #isFollowing = false;
  #commands = 0;

  constructor(member: Member, chance: Chance) {
    this.member = member;
    this.#chance = chance;
  }

  /** It carries on from where the last stream was dropped. */
  async follow(): Promise<void> {
    if (this.#isFollowing) return;
    await this.stream.connect(this.member);
    await this.stream.reaches(1);
    this.#isFollowing = true;
  }

  async act(): Promise<void> {
    if (this.#chance.oneIn(10)) {
      this.#isFollowing = false;
      await this.stream.close();
    } else if (this.#chance.oneIn(2)) await this.follow();
    if (!this.member.device.token) return;

    const [route, body] = this.#command(this.stream.view);
    const response = await this.member.send(route, { id: `${this.#commands++}`, ...body });
    if (!response.ok) return expect(await refusalOf(response)).toMatch(/^40[39] [a-z-]+: /);
    const { refusal } = await response.json();
    if (route === 'move' && refusal === null) this.movesTaken++;
  }

  #command(room: RoomView): Command {
    const { oneIn, pick, between } = this.#chance;
    if (room.you === null && !oneIn(4)) return ['joinRoom'];
    if (oneIn(5)) {
      return pick<Command>([
        ['leaveRoom'],
        ['joinRoom'],
        ['endRound'],
        ['startRound'],
        ['react', { reaction: pick(REACTIONS) }],
        ['addComputer', { pace: pick(PACES) }],
        ['removePlayer', { player: between(3, 8) }],
        ['changeRoom', { settings: { [pick(SWITCHES)]: oneIn(3) } }],
        ['move', { action: { type: 'resign' } }],
      ]);
    }
    if (room.phase !== 'playing') return ['startRound'];
    if (!room.view) return ['beginTry'];
    const action = room.settings.game === 'set' ? this.#claim(room.view) : this.#click(room.view);
    return ['move', { action }];
  }

  #claim(view): object {
    const sets = unfoundSets(view);
    const isWild = sets.length === 0 || this.#chance.oneIn(6);
    const cards = isWild
      ? range(3).map(() => this.#chance.pick(view.table))
      : this.#chance.pick(sets);
    return { type: 'claim', cards };
  }

  #click({ started, start, tiles }): object {
    if (!started) return { type: 'open', cell: start };
    const type = this.#chance.pick(['open', 'flag', 'flag', 'unflag', 'chord']);
    return { type, cell: this.#chance.between(0, tiles.length - 1) };
  }
}
