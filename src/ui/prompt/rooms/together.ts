import { Rooms } from '../../../online/rooms/rooms.ts';
import type { RoomVisit } from '../../../session/rooms/room-visit.ts';
import { hostingWarning } from '../../shared/launch.ts';
import { TOGETHER } from '../../shared/menus.ts';
import { launchRoom, type RoomLaunch } from '../../shared/rooms/launch-room.ts';
import { RATINGS_HEADING, ratingLine, ratingsForm } from '../../shared/rooms/ratings.ts';
import {
  listedRooms,
  type TogetherEntry,
  togetherMenu,
  wayIn,
} from '../../shared/rooms/together-menu.ts';
import { followLink, type WayIn } from '../../shared/rooms/ways-in.ts';
import type { PromptContext } from '../context.ts';
import { visitLeaderboard } from '../leaderboard.ts';
import { BACK, choose } from '../menu.ts';
import { fillIn } from './form.ts';
import { RoomDialogue } from './room.ts';

const roomsOf = ({ player, leaderboard, launch }: PromptContext) =>
  new Rooms(player, leaderboard, launch.spotHost);

/** The room that a command asks for. One who leaves it goes on serving it, until they quit. */
export async function launchTogether(context: PromptContext, room: RoomLaunch): Promise<void> {
  await enter(context, await launchRoom(roomsOf(context), room), { atOnce: true });
  while (hostingWarning(context.launch) && !context.player.session) await visitTogether(context);
}

/** Until the player goes back, or tries a game of their own from a replay. */
export async function visitTogether(context: PromptContext): Promise<void> {
  const { dialogue, launch, player } = context;
  const rooms = roomsOf(context);
  while (!player.session) {
    const entries = (await togetherMenu(rooms)).map((entry) => ({ ...entry, value: entry }));
    dialogue.say([TOGETHER, hostingWarning(launch)].filter(Boolean).join('. '));
    const entry = await choose<TogetherEntry | undefined>(dialogue, 'Choose', [...entries, BACK]);
    if (!entry) return;
    await dialogue.attempt(() => follow(context, rooms, entry));
  }
}

async function follow(context: PromptContext, rooms: Rooms, entry: TogetherEntry): Promise<void> {
  switch (entry.kind) {
    case 'room':
      return enter(context, await followLink(rooms, entry.address));
    case 'way':
      return enter(context, { form: await wayIn(rooms, entry.way) });
    case 'listed':
      return showListed(context, rooms);
    case 'ratings':
      return showRatings(context, rooms);
    case 'rankings':
    case 'account':
      return visitLeaderboard(context.dialogue, context.leaderboard);
  }
}

async function enter(
  context: PromptContext,
  way: { visit: RoomVisit } | { form: WayIn },
  options?: { atOnce: boolean },
): Promise<void> {
  const visit =
    'visit' in way ? way.visit : (await fillIn(context.dialogue, way.form, options))?.answer;
  if (visit) await new RoomDialogue(context, visit).run();
}

async function showListed(context: PromptContext, rooms: Rooms): Promise<void> {
  const { entries, note } = await listedRooms(rooms);
  if (note) return context.dialogue.say(note);
  const choices = entries.map((entry) => ({ ...entry, value: entry.address }));
  const address = await choose(context.dialogue, 'Room', [...choices, BACK]);
  if (address) await enter(context, await followLink(rooms, address));
}

async function showRatings({ dialogue }: PromptContext, rooms: Rooms): Promise<void> {
  const ratings = (await fillIn(dialogue, ratingsForm(rooms)))?.answer;
  if (!ratings) return;
  dialogue.say(
    ...(ratings.note ? [ratings.note] : [RATINGS_HEADING, ...ratings.rows.map(ratingLine)]),
  );
}
