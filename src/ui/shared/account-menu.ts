import { messageOf } from '../../core/result.ts';
import { capitalized, dateAndTime } from '../../core/words.ts';
import type { Leaderboard } from '../../online/leaderboard.ts';
import { type Device, Membership } from '../../online/membership.ts';

/** Something that a player can do with their account, for any face to offer. */
export interface AccountAction {
  label: string;
  /** What to ask for first. */
  fields: { label: string; value: string }[];
  help?: string;
  /** What the player must agree to first. */
  warning?: string;
  /** Gives the sentence that says what was done. */
  run(values: string[]): Promise<string>;
}

export interface AccountMenu {
  joined: boolean;
  summary: string;
  actions: AccountAction[];
}

export const DELETE_WARNING =
  'This deletes your name and all your scores from the leaderboard, for good. Your own history stays.';

const INVITATION =
  'Join a leaderboard with a name alone. Your best times then upload by themselves, and you can play refereed games and the daily. Anyone can host one with: deduce serve';

const ADDRESS_HELP = 'Its host has the address, such as games.example.org or localhost:3816.';
const CODE_HELP = 'Get the code from "Link another device" on one that has joined.';

export function describeDevice({ kind, addedAt }: Device): string {
  return `${capitalized(kind ?? 'device')} of ${dateAndTime(addedAt)}`;
}

export async function accountMenu(
  leaderboard: Leaderboard,
  suggestedUrl = '',
): Promise<AccountMenu> {
  const { membership } = leaderboard;
  if (!(await membership.account())) {
    return { joined: false, summary: INVITATION, actions: waysIn(leaderboard, suggestedUrl) };
  }
  let trouble = '';
  const devices = await membership.devices().catch((error: unknown) => {
    trouble = ` ${messageOf(error)}`;
    return undefined;
  });
  const { name, url } = await membership.connection();
  const revocations = (devices ?? [])
    .filter(({ isThisOne }) => !isThisOne)
    .map((device) => ({
      label: `Revoke: ${describeDevice(device)}`,
      fields: [],
      warning: 'That device will have to be linked again.',
      run: () => membership.revoke(device.id),
    }));
  return {
    joined: true,
    summary: `You are ${name} at ${url}.${trouble}`,
    actions: [
      {
        label: 'Rename',
        fields: [{ label: 'Name', value: name }],
        run: ([typed]) => membership.rename(typed),
      },
      { label: 'Link another device', fields: [], run: () => membership.makeCode() },
      ...revocations,
      {
        label: 'Leave',
        fields: [],
        warning: Membership.leavingWarning(devices) ?? 'This device will send nothing more.',
        run: () => membership.leave(),
      },
      {
        label: 'Delete my account',
        fields: [],
        warning: DELETE_WARNING,
        run: () => membership.deleteAccount(),
      },
    ],
  };
}

function waysIn({ membership, outbox }: Leaderboard, url: string): AccountAction[] {
  const fields = [
    { label: 'Address', value: url },
    { label: 'Name', value: '' },
  ];
  const run = async ([address, name, code]: string[]) => {
    const joined = await membership.join(address, name, code);
    void outbox.send();
    return joined;
  };
  return [
    { label: 'Join', fields, help: ADDRESS_HELP, run },
    {
      label: 'Link with a code',
      fields: [...fields, { label: 'Code', value: '' }],
      help: CODE_HELP,
      run,
    },
  ];
}
