import { expect, it } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { ROOM_LIMITS } from '../../../src/core/room/limits.ts';
import { parseRecord } from '../../../src/games/parse-record.ts';
import { describeOnEachEngine, freshSqlite } from '../../support/databases.ts';
import { claimIn, gameOf, guestOf, Member, startRooms, takeAllSets } from '../../support/rooms.ts';

describeOnEachEngine('a room', (fresh) => {
  it('gives a set to exactly one of those who claim it at once, on two servers', async () => {
    const one = await startRooms(await fresh());
    const two = await one.another();
    const members = await gameOf(one, ['Ada', 'Bo', 'Cy', 'Di'], { level: 'puzzle' });
    const split = members.map((member, index) => (index % 2 ? member.at(two) : member));
    let [room, sets] = [await split[0].look(), 0];
    while (room.phase === 'playing') {
      const claim = claimIn(room);
      const refusals = await Promise.all(split.map((member) => member.move(claim)));
      room = await split[++sets % 2].look();
      const lost = room.phase === 'over' ? 'over' : 'taken';
      expect(refusals.filter((refusal) => refusal !== null)).toEqual([lost, lost, lost]);
    }
    expect(room.players.reduce((sum, { score }) => sum + score, 0)).toBe(sets);
  });

  it('applies a repeat once and answers it the same, even at another server', async () => {
    const one = await startRooms(await fresh());
    const [ada] = await gameOf(one, ['Ada']);
    const elsewhere = ada.at(await one.another());
    const claim = claimIn(await ada.look());
    const odd = "\0\ud800'; --";
    const repeats = [ada, elsewhere, ada, elsewhere].map((each) => each.move(claim, odd));
    expect(await Promise.all(repeats)).toEqual([null, null, null, null]);
    expect(await ada.move(claim, '2')).toBe('taken');
    expect(await elsewhere.move(claimIn(await ada.look()), '2')).toBe('taken');
    expect(await ada.move({ type: 'juggle' })).toBe('bad-move');
    expect((await ada.look()).players[0].score).toBe(1);

    await ada.ask('endRound');
    for (const each of [ada, elsewhere]) await each.ask('addComputer', { id: 'c', pace: 'easy' });
    await ada.ask('startRound', { id: 's' });
    await elsewhere.ask('startRound', { id: 's' });
    expect(await ada.refusal('startRound')).toMatch(/^409 in-play/);
    expect(await ada.look()).toMatchObject({ round: 2, players: [{}, { pace: 'easy' }] });
  });

  it('gives its host every round in a CSV, in which no name is a formula', async () => {
    const server = await startRooms(await fresh());
    const names = ['=1+1', '@SUM(A1)', 'a;=2', '-"x",<b>'];
    const [host, ...others] = await gameOf(server, names, { mode: 'race', level: 'puzzle' });
    await takeAllSets(others[0]);
    await others[1].ask('leaveRoom');
    for (const _ of range(ROOM_LIMITS.roundsKept + 1)) {
      await host.ask('endRound');
      await host.ask('startRound');
    }
    expect((await host.spectator.look()).players[0].name).toBe('=1+1');
    expect(await others[0].refusal('roomResults')).toMatch(/^403 not-host/);
    expect(await host.spectator.refusal('roomResults')).toMatch(/^401/);

    const response = await host.at(await server.another()).send('roomResults');
    expect(response.headers.get('content-type')).toBe('text/csv; charset=utf-8');
    const lines = (await response.text()).trimEnd().split('\n');
    expect(lines).toHaveLength(1 + 4 + 3 * 4);
    expect(lines[0]).toMatch(/^name,round,game,mode,level,variant,status,place,score,.*Accuracy/);
    expect(lines.join()).not.toMatch(/,Time,|,'-,/);
    expect(lines.slice(1, 5).map((line) => line.replace(/(,\d,\d),0,.*/, '$1'))).toEqual([
      "'@SUM(A1),1,set,race,puzzle,,finished,1,6",
      "'=1+1,1,set,race,puzzle,,out,2,0",
      '"\'-""x"",<b>",1,set,race,puzzle,,out,2,0',
      '"a;=2",1,set,race,puzzle,,left,4,0',
    ]);
  });

  it('is listed only if its host says so, and quick matches meet', async () => {
    const server = await startRooms(await fresh());
    const listed = async () => (await server.guest.ask('listedRooms')).rooms;
    const ada = await Member.open(await guestOf(server, 'Ada'));
    expect(await listed()).toEqual([]);

    const seekers = await Promise.all(['Bo', 'Cy'].map((name) => guestOf(server, name)));
    const seek = (device, body) => device.ask('quickMatch', { body });
    const [one, two] = await Promise.all(seekers.map((each) => seek(each, { game: 'set' })));
    expect(one).toEqual(two);
    const ultra = await seek(seekers[0], { game: 'set', variant: 'ultra' });
    await ada.ask('changeRoom', { settings: { isListed: true, isLocked: true } });
    expect(await listed()).toMatchObject([
      { ...ultra, variant: 'ultra', players: 1, host: 'Bo' },
      { ...one, players: 2, isOpen: true, phase: 'lobby' },
      { code: ada.code, isOpen: false },
    ]);

    await new Member(seekers[0], ultra.code).ask('leaveRoom');
    await ada.follow();
    await server.skip(10 * 60_000);
    expect(await listed()).toMatchObject([{ code: ada.code }]);
  });
});

it('leaves no gap in the places for one who is removed, and lists only those who stay', async () => {
  const server = await startRooms();
  const race = { mode: 'race', level: 'puzzle', isListed: true };
  const [ada, bo, cy] = await gameOf(server, ['Ada', 'Bo', 'Cy', 'Di'], race);
  await takeAllSets(bo);
  await ada.ask('removePlayer', { player: 2 });
  await ada.ask('removePlayer', { player: 4 });
  const places = async () => (await ada.look()).players.map(({ name, place }) => [name, place]);
  expect(await places()).toEqual([
    ['Ada', null],
    ['Cy', null],
  ]);

  await takeAllSets(cy);
  await takeAllSets(ada);
  await cy.ask('leaveRoom');
  expect(await places()).toEqual([
    ['Ada', 3],
    ['Bo', 1],
    ['Cy', 2],
  ]);
  expect((await server.guest.ask('listedRooms')).rooms).toMatchObject([{ players: 1 }]);
});

it('plays a room to its end by plain requests, and streams tell the same', async () => {
  const server = await startRooms(await freshSqlite());
  const ada = await Member.open(await guestOf(server, 'Ada'));
  const bo = await ada.bring(await guestOf(server, 'Bo'));
  const streams = [await bo.follow(), await ada.spectator.follow()];
  expect(await bo.refusal('startRound')).toMatch(/^403 not-host/);
  await ada.ask('startRound');
  expect(await ada.move({ type: 'claim', cards: [0, 1, 2] })).toBe('not-playing');
  await server.skip(ROOM_LIMITS.countdownMs);

  let room = await ada.look();
  for (let turn = 0; room.phase === 'playing'; turn++) {
    expect(await [ada, bo, bo][turn % 3].move(claimIn(room))).toBeNull();
    room = await ada.look();
  }
  expect(room.players).toMatchObject([
    { name: 'Ada', place: 2 },
    { name: 'Bo', place: 1 },
  ]);
  for (const [index, member] of [bo, ada.spectator].entries()) {
    const { views, text } = streams[index];
    await streams[index].reaches(room.seq);
    expect(views.at(-1)).toEqual(await member.look());
    expect(views.map(({ seq }) => seq - 3)).toEqual(range(room.seq - 2));
    expect(text).toMatch(/^: now \d+\n\nid: 3\ndata: /);
  }
  const { record } = await bo.ask('roomRecord', {}, { round: 1, player: 2 });
  expect(parseRecord(record).room).toMatchObject({ you: 2, players: [{}, { place: 1 }] });
});
