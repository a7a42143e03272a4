import { UserFacingError } from '../../../core/result.ts';
import type { Pace } from '../../../core/room/types.ts';
import { GAME_IDS } from '../../../games/registry.ts';
import { roomPlayOf } from '../../../games/room-play.ts';
import type { RoomAddress } from '../../../online/rooms/address.ts';
import type { Rooms } from '../../../online/rooms/rooms.ts';
import type { Reach } from '../../../protocol/spot-host.ts';
import type { Player } from '../../../session/player.ts';
import { againstComputer, aroundOneScreen } from '../../../session/rooms/local-visits.ts';
import type { RoomVisit } from '../../../session/rooms/room-visit.ts';
import { choiceField, type Field, Form, switchField, textField, type Values } from '../form.ts';
import {
  closingFields,
  gameField,
  gameFields,
  levelFields,
  modeField,
  paceField,
  roomGameFrom,
  settingsIn,
  switchFields,
} from './fields.ts';
import { describeRoom } from './words.ts';

/** A form that ends in a room. Its keys are those of the flags: game, mode, level, variant, name. */
export type WayIn = Form<RoomVisit>;

const REACHES = [
  { value: 'machine', label: 'This machine only', detail: 'For other windows on this machine' },
  { value: 'network', label: 'On my network', detail: 'Anyone on your network with the link' },
];

/** A field for a name, unless an account gives one. It starts as the last that was given. */
async function askingName(rooms: Rooms, server?: string) {
  const { name, isAccount } = await rooms.name(server);
  return (values: Values): Field[] =>
    isAccount ? [] : [textField({ name, ...values }, 'name', 'Your name')];
}

export async function newRoomForm(rooms: Rooms): Promise<WayIn> {
  const server = await rooms.server();
  const nameFields = await askingName(rooms, server);
  const now = Date.now();
  return new Form({
    title: 'New room',
    help: server ? `It will be on ${server}.` : 'It lasts for as long as Deduce runs here.',
    action: 'Open the room',
    fields: (values) => [
      ...nameFields(values),
      ...gameFields(values),
      ...closingFields(values, now),
      ...(server
        ? switchFields(values, ['isListed'])
        : [choiceField(values, 'reach', 'Who can join', REACHES)]),
    ],
    submit: (values) =>
      rooms.open(
        { ...settingsIn(values), ...roomGameFrom(values) },
        { name: values.name, reach: values.reach as Reach | undefined },
      ),
  });
}

/** With no address it asks for a link or a code too. */
export async function joinForm(rooms: Rooms, address?: RoomAddress): Promise<WayIn> {
  // A link may lead to any server, where an account's name is only a suggestion.
  const nameFields = await askingName(rooms, address?.server);
  let isWarned = false;
  return new Form({
    title: address ? `Room ${address.code}` : 'Join by code',
    help: address && describeRoom(await rooms.look(address)),
    action: 'Join',
    fields: (values) => [
      ...(address
        ? []
        : [
            textField(
              values,
              'code',
              'Code or link',
              'Ask the friend who opened the room for either.',
            ),
          ]),
      ...nameFields(values),
      switchField(values, 'watch', 'Only watch', 'Watching needs no name.'),
    ],
    async submit({ code = '', name, watch }) {
      const room = address ?? (await rooms.locate(code));
      if (watch === 'on') return rooms.watch(room);
      const own = await rooms.comeBack(room, name);
      if (own) return own;
      const [other] = isWarned ? [] : await rooms.seatNames(room);
      if (other === undefined) return rooms.join(room, name);
      isWarned = true;
      throw new UserFacingError(
        `You have a seat there as ${other}. Give that name to return to it, or join again for a second seat.`,
      );
    },
  });
}

/** What opening a link leads to: the player's own seat if they have one, or else a form. */
export async function followLink(
  rooms: Rooms,
  address: RoomAddress,
  name?: string,
): Promise<{ visit: RoomVisit } | { form: WayIn }> {
  const visit = await rooms.comeBack(address, name);
  return visit ? { visit } : { form: await joinForm(rooms, address) };
}

export async function quickMatchForm(rooms: Rooms): Promise<WayIn> {
  const nameFields = await askingName(rooms, await rooms.server());
  return new Form({
    title: 'Quick match',
    help: 'Joins a listed room, or opens one and waits for others.',
    action: 'Find a room',
    fields: (values) => [...nameFields(values), ...gameFields(values)],
    submit: (values) => rooms.quickMatch(roomGameFrom(values), values.name),
  });
}

export function computerForm(player: Player): WayIn {
  return new Form({
    title: 'Play the computer',
    help: 'It sees only what you see.',
    action: 'Start',
    fields(values) {
      const game = gameField(values);
      const mode = modeField(values, game.value);
      return [game, mode, ...levelFields(values, game.value), paceField(values)];
    },
    submit: (values) => againstComputer(player, roomGameFrom(values), values.pace as Pace),
  });
}

const PEOPLE = ['2', '3', '4'].map((value) => ({ value, label: value }));

export function oneScreenForm(player: Player): WayIn {
  const [game] = GAME_IDS.filter((id) => roomPlayOf(id).fitsOneScreen);
  const nameKeys = (people?: string) =>
    Array.from({ length: Number(people) }, (_, index) => `name${index + 1}`);
  return new Form({
    title: 'Around one screen',
    help: 'Press your own button or key, then pick within a few seconds.',
    action: 'Start',
    fields(values) {
      const people = choiceField(values, 'people', 'Players', PEOPLE);
      const names = nameKeys(people.value).map((key, index) => {
        const label = `Player ${index + 1}`;
        return textField({ [key]: label, ...values }, key, label);
      });
      return [people, ...names, ...levelFields(values, game)];
    },
    submit(values) {
      const names = nameKeys(values.people).map((key) => values[key] ?? '');
      return aroundOneScreen(player, roomGameFrom({ ...values, game, mode: 'shared' }), names);
    },
  });
}
