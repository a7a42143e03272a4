import { messageOf } from '../../core/result.ts';
import { capitalized, counted, dateAndTime } from '../../core/words.ts';
import type { Leaderboard } from '../../online/leaderboard.ts';
import {
  type AccountDetails,
  type Device,
  type Membership,
  PHRASE_IN_DOUBT,
  type Proof,
  type Report,
  signedOutText,
} from '../../online/membership.ts';
import type { FormerAccount } from '../../online/stored-account.ts';
import { LIMITS } from '../../protocol/limits.ts';

/** Something that a player can do with their account, for any face to offer. */
export interface AccountAction {
  /** No two in a menu are alike. */
  label: string;
  /** What to ask for first. */
  fields: { label: string; value: string }[];
  help?: string;
  /** What the player must agree to first, where nothing is asked for. */
  warning?: string;
  run(values: string[]): Promise<Report>;
}

export interface AccountMenu {
  joined: boolean;
  summary: string;
  /** Why the server's part of it is missing, if it is. */
  trouble?: string;
  /** A new recovery phrase, which is shown until the player has it. */
  phrase?: string;
  actions: AccountAction[];
}

export const DELETE_WARNING =
  'This deletes your name and all your scores from the leaderboard, for good. Those games cannot be ranked again, even if you join again. You lose your seats in rooms, where your name stays until they close. Your own history stays.';
export const NEW_PHRASE_WARNING = 'Your present recovery phrase will stop working.';
export const PHRASE_ADVICE =
  'Write down your recovery phrase, and keep it to yourself. With your name, it opens your account on any device. Once you have it, it is not shown again.';
export const PHRASE_WRITTEN = 'I have written it down';

const INVITATION =
  'Join a leaderboard with a name alone. Your best times then upload by themselves, and you can play refereed games and the daily. Anyone can host one with: deduce serve';
const NO_PHRASE =
  'You have no recovery phrase. Make one, or losing your devices loses the account.';

const ADDRESS_HELP = 'Its host has the address, such as games.example.org or localhost:3816.';
const CODE_HELP = 'Get the code from "Link another device" on one that has joined.';
const PHRASE_HELP = `Type your name, and the ${LIMITS.phraseWords} words of your recovery phrase.`;

const SHORTEST_ID = 4;

export function describeDevice({ kind, addedAt }: Device): string {
  return `${capitalized(kind ?? 'device')} of ${dateAndTime(addedAt)}`;
}

/** With as much of its id as tells it from the others. */
function deviceLabel(device: Device, all: Device[]): string {
  const others = all.filter(({ id }) => id !== device.id);
  const isShared = (start: string) => others.some(({ id }) => id.startsWith(start));
  let length = SHORTEST_ID;
  while (length < device.id.length && isShared(device.id.slice(0, length))) length++;
  return `${describeDevice(device)} (${device.id.slice(0, length)})`;
}

/** For a face that prints lines. What it has printed, the player has. */
export async function printPhrase(
  membership: Membership,
  print: (...lines: string[]) => unknown,
): Promise<void> {
  const phrase = await membership.unwrittenPhrase();
  if (!phrase) return;
  await print(PHRASE_ADVICE, `Recovery phrase: ${phrase}`);
  await membership.notePhraseWritten();
}

/** What a player should hear before leaving, given what the server has said of their account. */
export function leavingWarning(details: AccountDetails | undefined): string | undefined {
  if (details && details.devices.length > 1) return undefined;
  const opening = `This ${details ? 'is' : 'may be'} your only device. Your scores stay ranked.`;
  if (details?.hasPhrase === undefined) return `${opening} Only this device could return to them.`;
  return details.hasPhrase
    ? `${opening} Returning to them takes your recovery phrase: if you have lost it, make a new one first.`
    : `${opening} You will be given a recovery phrase to return to them with.`;
}

export async function describeRefusedBests({ outbox }: Leaderboard): Promise<string | undefined> {
  const reasons = await outbox.refusedBests();
  if (reasons.length === 0) return undefined;
  const opening = `The leaderboard has refused ${counted(reasons.length, 'best time')} of yours.`;
  return [opening, ...new Set(reasons)].join(' ');
}

/** Who this device is on the leaderboard, as far as it knows without asking. */
export async function describeMembership(membership: Membership): Promise<string | undefined> {
  const [account, lost] = await Promise.all([membership.account(), membership.signedOutOf()]);
  return account ? `You are ${account.name} at ${account.url}.` : lost && signedOutText(lost);
}

export async function accountMenu(
  leaderboard: Leaderboard,
  suggestedUrl = '',
): Promise<AccountMenu> {
  const { membership } = leaderboard;
  // Asking comes first, since the answer may sign this device out.
  const answer = await membership.details().catch(messageOf);
  const account = await membership.account();
  const who = await describeMembership(membership);
  const phrase = await membership.unwrittenPhrase();
  if (!account) {
    const actions = waysIn(leaderboard, suggestedUrl, await membership.formerAccount());
    return { joined: false, summary: who ?? INVITATION, phrase, actions };
  }
  const details = typeof answer === 'string' ? undefined : answer;
  const own = details?.devices.find(({ isThisOne }) => isThisOne);
  if (details) await leaderboard.sendBriefly();
  const sentences = [
    who,
    details &&
      own &&
      details.devices.length > 1 &&
      `This device: ${deviceLabel(own, details.devices)}.`,
    (await membership.isPhraseInDoubt())
      ? PHRASE_IN_DOUBT
      : details?.hasPhrase === false && NO_PHRASE,
    await describeRefusedBests(leaderboard),
  ];
  return {
    joined: true,
    summary: sentences.filter(Boolean).join(' '),
    trouble: typeof answer === 'string' ? answer : undefined,
    phrase,
    actions: memberActions(membership, account.name, details),
  };
}

function memberActions(
  membership: Membership,
  name: string,
  details: AccountDetails | undefined,
): AccountAction[] {
  const devices = details?.devices ?? [];
  const revocations = devices
    .filter(({ isThisOne }) => !isThisOne)
    .map((device) => ({
      label: `Revoke: ${deviceLabel(device, devices)}`,
      fields: [],
      warning:
        'That device will have to be linked again. If someone else has had it, make a new recovery phrase too.',
      run: () => membership.revoke(device.id),
    }));
  // The prompt numbers these, and scripts rely on that: a new one goes last.
  return [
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
      warning:
        leavingWarning(details) ??
        'This device will send nothing more, and cannot take your seats in rooms.',
      run: () => membership.leave(),
    },
    {
      label: 'Delete my account',
      fields: [],
      warning: DELETE_WARNING,
      run: () => membership.deleteAccount(),
    },
    {
      label: 'New recovery phrase',
      fields: [],
      warning: !details || details.hasPhrase ? NEW_PHRASE_WARNING : undefined,
      run: () => membership.makePhrase(),
    },
  ];
}

function waysIn(
  { membership, outbox }: Leaderboard,
  suggestedUrl: string,
  former: FormerAccount | undefined,
): AccountAction[] {
  const fields = [
    { label: 'Address', value: former?.url ?? suggestedUrl },
    { label: 'Name', value: former?.name ?? '' },
  ];
  const wayBack = former?.wayBack && former.wayBack.until > Date.now() ? former.wayBack : undefined;
  const join = async (address: string, name: string, proof?: Proof) => {
    const report = await membership.join(address, name, proof);
    void outbox.send();
    return report;
  };
  return [
    { label: 'Join', fields, help: ADDRESS_HELP, run: ([address, name]) => join(address, name) },
    {
      label: 'Link with a code',
      fields: [...fields, { label: 'Code', value: wayBack?.code ?? '' }],
      help: wayBack ? `The code that you were given on leaving is ${wayBack.code}.` : CODE_HELP,
      run: ([address, name, code]) => join(address, name, { code }),
    },
    {
      label: 'Recover with a phrase',
      fields: [...fields, { label: 'Phrase', value: '' }],
      help: PHRASE_HELP,
      run: ([address, name, phrase]) => join(address, name, { phrase }),
    },
  ];
}
