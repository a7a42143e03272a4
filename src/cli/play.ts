import { spawn } from 'node:child_process';
import { createSpotHost } from '../server/local/spot-host.ts';
import type { Player } from '../session/player.ts';
import type { Launch } from '../ui/shared/launch.ts';
import { openPlayer } from './open-player.ts';
import { RELEASE, roomsFolder } from './places.ts';

/** Opens the full-screen face on a terminal that can show it, and the prompt anywhere else. */
export async function play(
  asked: Launch | ((player: Player) => Promise<Launch>),
  { prompt, host, port }: { prompt?: boolean; host?: string; port?: number },
): Promise<void> {
  const { player, leaderboard } = await openPlayer();
  const spotHost = createSpotHost({ ...RELEASE, folder: roomsFolder(), host, port });
  const launch: Launch = {
    ...(typeof asked === 'function' ? await asked(player) : asked),
    spotHost,
    saveFile: async (name, text) =>
      `Saved as ${await (await import('./files.ts')).writeNew(name, text)}`,
  };
  if (launch.refereed) await leaderboard.membership.connection();
  void leaderboard.catchUp();
  process.on('exit', () => leaderboard.outbox.isBusy && finishUploadElsewhere());
  if (prompt || !isOnTerminal()) {
    const { runPrompt } = await import('../ui/prompt/run.ts');
    await runPrompt(player, leaderboard, launch).finally(() =>
      Promise.all([leaderboard.close(), spotHost.stop()]),
    );
  } else {
    const { runTerminal } = await import('../ui/terminal/run.ts');
    await runTerminal(player, leaderboard, launch).catch(async (error: unknown) => {
      await spotHost.stop();
      throw error;
    });
  }
}

export function isOnTerminal(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
}

/** Leaving never waits for an upload. A short-lived process tries it once more instead. */
function finishUploadElsewhere(): void {
  const args = [process.argv[1], 'leaderboard', 'send'];
  spawn(process.execPath, args, { detached: true, stdio: 'ignore', windowsHide: true }).unref();
}
