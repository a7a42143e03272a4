import { setTimeout as sleep } from 'node:timers/promises';
import { Line } from './line.js';

const API = '/api/v1';
/** On a shared board, every move changes what everyone sees. */
const GAME = { game: 'mines', mode: 'shared', level: 'expert' };
const PATIENCE_MS = 30_000;

/** A room whose players flag and unflag, which never ends its game. */
export class BusyRoom {
  #servers;
  #path;
  #players = [];
  #lines = [];
  #readers = 0;
  #moves = 0;
  /** For each `seq`, how many readers have it, and when the last of them got it. */
  #arrivals = new Map();

  /** Players and readers are dealt out among the servers. */
  constructor(servers) {
    this.#servers = servers;
  }

  async gather({ players, watchers }) {
    for (let seat = 0; seat < players; seat++) {
      const server = this.#serverOf(seat);
      const { token } = await server.call(`${API}/guests`, { body: { name: `Player ${seat}` } });
      if (seat > 0) await server.call(`${this.#path}/players`, { token, body: {} });
      else {
        const { code } = await server.call(`${API}/rooms`, { token, body: GAME });
        this.#path = `${API}/rooms/${code}`;
      }
      this.#players.push({
        line: this.#lineTo(server),
        token,
        sent: 0,
        isFlagged: false,
        turn: Promise.resolve(),
      });
      await this.#follow(server, token);
    }
    for (let seat = 0; seat < watchers; seat++) await this.#follow(this.#serverOf(seat));
    await this.#send(this.#players[0], 'start', {});
  }

  /** Waits out the countdown, opens the marked cell, and gives each player a cell to flag. */
  async begin() {
    const look = () => this.#servers[0].call(this.#path);
    await until(async () => (await look()).phase === 'playing');
    await this.#play(this.#players[0], { type: 'open', cell: (await look()).view.start });
    const hidden = [...(await look()).view.tiles.matchAll(/\./g)];
    for (const [seat, player] of this.#players.entries()) player.cell = hidden[seat].index;
  }

  /** It reads nothing, and nobody waits for it. */
  async addStalledReader() {
    const line = this.#lineTo(this.#servers[0]);
    await line.follow(`${this.#path}/events`, {}, () => undefined);
    line.stopReading();
  }

  /** The next player's move, after their last is answered. Gives its `seq`. */
  move() {
    const player = this.#players[this.#moves++ % this.#players.length];
    const action = { type: player.isFlagged ? 'unflag' : 'flag', cell: player.cell };
    player.isFlagged = !player.isFlagged;
    player.turn = player.turn.then(() => this.#play(player, action));
    return player.turn;
  }

  /** When the last of the room's readers had an event. */
  async reachedAllAt(seq) {
    await until(() => this.#arrivals.get(seq)?.readers === this.#readers);
    return this.#arrivals.get(seq).at;
  }

  close() {
    for (const line of this.#lines) line.close();
  }

  #serverOf(seat) {
    return this.#servers[seat % this.#servers.length];
  }

  #send({ line, token }, route, body) {
    return line.call(`${this.#path}/${route}`, { token, body });
  }

  async #play(player, action) {
    player.sent++;
    const { refusal, seq } = await this.#send(player, 'moves', { id: `${player.sent}`, action });
    if (refusal) throw new Error(`${action.type} was refused: ${refusal}`);
    return seq;
  }

  #lineTo({ url }) {
    this.#lines.push(new Line(url));
    return this.#lines.at(-1);
  }

  async #follow(server, token) {
    await this.#lineTo(server).follow(`${this.#path}/events`, { token }, (seq) => {
      const readers = (this.#arrivals.get(seq)?.readers ?? 0) + 1;
      this.#arrivals.set(seq, { readers, at: performance.now() });
    });
    this.#readers++;
  }
}

async function until(isSo) {
  const giveUpAt = performance.now() + PATIENCE_MS;
  while (!(await isSo())) {
    if (performance.now() > giveUpAt) throw new Error('A room never got there');
    await sleep(100);
  }
}
