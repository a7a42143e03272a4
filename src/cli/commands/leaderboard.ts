import type { Command } from 'commander';
import { InputError, UserFacingError } from '../../core/result.ts';
import { levelId } from '../../core/variants.ts';
import { counted } from '../../core/words.ts';
import { GAME_IDS } from '../../games/registry.ts';
import { levelFields, otherVariants } from '../../games/variants.ts';
import type { Leaderboard } from '../../online/leaderboard.ts';
import {
  type Membership,
  type Proof,
  type Report,
  signedOutText,
} from '../../online/membership.ts';
import { BEST_TOO_NEW } from '../../online/old-server.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { RankingChoice } from '../../protocol/rankings.ts';
import { BOARDS, PERIODS } from '../../protocol/wire.ts';
import { fetchRankings, rankingsReport } from '../../ui/prompt/leaderboard.ts';
import {
  DELETE_WARNING,
  describeDevice,
  describeRefusedBests,
  leavingWarning,
  NEW_PHRASE_WARNING,
  printPhrase,
} from '../../ui/shared/account-menu.ts';
import { choicesMatching } from '../../ui/shared/ranking-menu.ts';
import { ask } from '../ask.ts';
import { choiceOption, dealOption, lowerCase, variantOption, wholeNumberOption } from '../flags.ts';
import { withPlayer } from '../open-player.ts';
import { print, printJson, warn } from '../output.ts';

interface ShowFlags extends Partial<RankingChoice> {
  page?: number;
  json?: boolean;
}

/** How many entries of each ranking are printed. */
const PAGE = { json: 100, oneLevel: 20, overview: 3 };

export function addCommand(program: Command): void {
  const command = program
    .command('leaderboard')
    .description('join a leaderboard, and see its rankings');
  const add = (usage: string, help: string) => command.command(usage).description(help);

  add('join <url>', 'join under a name, and upload your best times')
    .requiredOption('--name <name>', 'your name, in any script')
    .option('--code <code>', 'join as one more device of that name, with a code from "link"')
    .action((url: string, { name, code }: { name: string; code?: string }) =>
      join(url, name, { code }),
    );
  add('recover <url>', 'join as one more device, with your recovery phrase')
    .requiredOption('--name <name>', 'your name')
    .option('--phrase <words>', 'the phrase, which is otherwise asked for')
    .action(async (url: string, { name, phrase }: { name: string; phrase?: string }) =>
      join(url, name, { phrase: phrase ?? (await askForPhrase()) }),
    );
  add('show', 'print the rankings that have entries; each flag narrows them')
    .addOption(choiceOption('--game <game>', 'the game', GAME_IDS))
    .option('--level <level>', 'the level', lowerCase)
    .addOption(variantOption('this variant, and not the usual game'))
    .addOption(dealOption('the deal'))
    .addOption(choiceOption('--board <board>', 'the board', BOARDS))
    .addOption(choiceOption('--period <period>', 'all time, or the last 30 days', PERIODS))
    .option('--day <date>', 'an earlier daily, as 2026-12-25')
    .addOption(wholeNumberOption('--page <number>', 'which page of each', 1, LIMITS.pages))
    .option('--json', 'print the entries as JSON')
    .action((flags: ShowFlags) => withLeaderboard((leaderboard) => show(leaderboard, flags)));
  add('send', 'upload any best times that are waiting').action(() =>
    withLeaderboard(async (leaderboard) => {
      await leaderboard.membership.connection();
      if (await sendWaiting(leaderboard)) await print('No best time is waiting.');
      else process.exitCode = 1;
    }),
  );
  add('rename <name>', 'change your name').action((name: string) =>
    report((membership) => membership.rename(name)),
  );
  add('link', 'make a code that links another device').action(() =>
    report((membership) => membership.makeCode()),
  );
  add('phrase', 'make a recovery phrase, in place of any earlier one')
    .option('--yes', 'do not ask first')
    .action(({ yes }: { yes?: boolean }) => report((membership) => makePhrase(membership, yes)));
  add('devices', 'list your devices').action(() => report(listDevices));
  add('revoke <id>', 'shut one of your other devices out').action((id: string) =>
    report((membership) => membership.revoke(id)),
  );
  add('leave', 'take this device off the leaderboard')
    .option('--yes', 'do not ask first')
    .action(({ yes }: { yes?: boolean }) =>
      withLeaderboard(({ membership }) => leave(membership, yes)),
    );
  add('delete', 'delete your account and its scores')
    .option('--yes', 'do not ask first')
    .action(({ yes }: { yes?: boolean }) => report((membership) => deleteAccount(membership, yes)));
}

function withLeaderboard(work: (leaderboard: Leaderboard) => Promise<void>): Promise<void> {
  return withPlayer(({ leaderboard }) => work(leaderboard));
}

function report(change: (membership: Membership) => Promise<Report>): Promise<void> {
  return withLeaderboard(async ({ membership }) =>
    printReport(membership, await change(membership)),
  );
}

async function printReport(membership: Membership, { text }: Report): Promise<void> {
  await print(text);
  await printPhrase(membership, print);
}

function join(url: string, name: string, proof: Proof): Promise<void> {
  return withLeaderboard(async (leaderboard) => {
    await printReport(leaderboard.membership, await leaderboard.membership.join(url, name, proof));
    await sendWaiting(leaderboard);
    const refused = await describeRefusedBests(leaderboard);
    if (refused) warn(refused);
  });
}

/** Says whether everything has gone. */
async function sendWaiting({ outbox }: Leaderboard): Promise<boolean> {
  await outbox.send();
  if (outbox.refusal) throw new UserFacingError(outbox.refusal);
  const { length } = await outbox.waiting();
  if (length > 0)
    warn(`${counted(length, 'best time')} could not be uploaded yet, and will be sent later.`);
  if (outbox.tooNew.size > 0) warn(BEST_TOO_NEW);
  return length === 0;
}

async function show(leaderboard: Leaderboard, { page, json, ...flags }: ShowFlags): Promise<void> {
  const variant = GAME_IDS.flatMap(otherVariants).find(({ id }) => id === flags.variant)?.id;
  const asked = { ...flags, variant, level: flags.level && levelId(flags.level, variant) };
  if (asked.day && !/^\d{4}-\d\d-\d\d$/.test(asked.day))
    throw new InputError('A day is written as 2026-12-25.');
  if (choicesMatching(asked).length === 0) {
    throw new InputError(
      'There is no such ranking. Only named levels have one, and not tiny or small.',
    );
  }
  await leaderboard.outbox.send();
  const isOneLevel = asked.level || asked.board === 'daily';
  const limit = json ? PAGE.json : PAGE[isOneLevel ? 'oneLevel' : 'overview'];
  const rankings = await fetchRankings(leaderboard, asked, { page, limit });
  const lost = await leaderboard.membership.signedOutOf();
  if (lost) warn(signedOutText(lost));
  if (!json) return print(...rankingsReport(rankings));
  const listed = (pick: (each: (typeof rankings)[number]) => object[]) =>
    rankings.flatMap((each) => pick(each).map((entry) => ({ ...fieldsOf(each.choice), ...entry })));
  await printJson({
    entries: listed(({ ranking }) => ranking.entries),
    own: listed(({ ranking }) => (ranking.own ? [ranking.own] : [])),
  });
}

function fieldsOf({ variant: _, ...choice }: RankingChoice): object {
  return { ...choice, ...levelFields(choice.game, choice.level) };
}

async function listDevices(membership: Membership): Promise<Report> {
  const lines = (await membership.details()).devices.map(
    (device) => `${device.id}  ${describeDevice(device)}${device.isThisOne ? ' (this one)' : ''}`,
  );
  return { text: lines.join('\n') };
}

async function makePhrase(membership: Membership, yes = false): Promise<Report> {
  const { hasPhrase } = await membership.details();
  if (!hasPhrase || yes || (await agrees(NEW_PHRASE_WARNING))) return membership.makePhrase();
  throw new InputError('Your phrase is unchanged. Answer y, or give --yes.');
}

/** A script is warned and goes on, since leaving can be undone. */
async function leave(membership: Membership, yes = false): Promise<void> {
  const details = await membership.details().catch(() => undefined);
  const warning = (await membership.account()) && leavingWarning(details);
  if (warning && (yes || !process.stdin.isTTY)) warn(warning);
  else if (warning && !(await agrees(warning))) return print('You are still a member.');
  const left = await membership.leave();
  // Scripts take the last word for the link code.
  await printPhrase(membership, print);
  await print(left.text);
}

async function deleteAccount(membership: Membership, yes = false): Promise<Report> {
  await membership.connection();
  if (yes || (await agrees(DELETE_WARNING))) return membership.deleteAccount();
  throw new InputError('Nothing was deleted. Answer y, or give --yes.');
}

async function agrees(warning: string): Promise<boolean> {
  return (await ask((dialogue) => dialogue.confirm(`${warning} Go on?`))) ?? false;
}

async function askForPhrase(): Promise<string> {
  const phrase = await ask((dialogue) => dialogue.ask('Recovery phrase'));
  if (!phrase) throw new InputError('Type your recovery phrase, or give --phrase.');
  return phrase;
}
