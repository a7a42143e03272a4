import { isUnderWay, type Pace, type RoomCommand } from '../../../core/room/types.ts';
import type { RemoteRoom, RoomVisit } from '../../../session/rooms/room-visit.ts';
import { Form, textField, type Values } from '../form.ts';
import {
  closingFields,
  gameFields,
  levelFields,
  paceField,
  roomGameFrom,
  settingsIn,
  switchFields,
  valuesOf,
} from './fields.ts';

type Send = (command: RoomCommand) => Promise<unknown>;

/** A game that is on keeps its own settings, and a room in this process has no door to mind. */
export function settingsForm({ view, link, remote }: RoomVisit, send: Send): Form<void> {
  const { settings, phase, hasCalls } = view;
  const isOn = isUnderWay(phase);
  const now = link.now();
  const fields = (values: Values) => {
    if (hasCalls) return levelFields(values, settings.game);
    if (!remote) return gameFields(values);
    if (isOn) return switchFields(values, ['isLocked', 'allowsLateJoining', 'hidesScores']);
    const closing = closingFields(values, now, settings.closesAt);
    return [...gameFields(values), ...closing, ...switchFields(values)];
  };
  const submit = async (values: Values) => {
    const { variant, closesAt, ...rest } = hasCalls
      ? { ...settings, ...roomGameFrom({ ...values, game: settings.game, mode: settings.mode }) }
      : settingsIn(values);
    const optional = !isOn && { variant: variant ?? null, closesAt: closesAt ?? null };
    await send({ type: 'change', settings: { ...rest, ...optional } });
  };
  const title = remote ? 'Room settings' : 'Change the game';
  return new Form({ title, action: 'Save', fields, submit }, valuesOf(settings));
}

export function computerSeatForm(send: Send): Form<void> {
  return new Form({
    title: 'Add a computer',
    help: 'It sees only what a player sees. A game with a computer is unrated.',
    action: 'Add',
    fields: (values) => [paceField(values)],
    submit: async ({ pace }) => void (await send({ type: 'addComputer', pace: pace as Pace })),
  });
}

export function seatForm(remote: RemoteRoom, name: string): Form<void> {
  return new Form(
    {
      title: 'Take a seat',
      action: 'Join',
      fields: (values) => [textField(values, 'name', 'Your name')],
      submit: (values) => remote.sitDown(values.name),
    },
    { name },
  );
}
