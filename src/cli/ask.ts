import { Dialogue, Quit } from '../ui/prompt/dialogue.ts';

/** For a command with no face. Gives undefined if the player quits, or their input ends. */
export async function ask<T>(question: (dialogue: Dialogue) => Promise<T>): Promise<T | undefined> {
  const dialogue = new Dialogue();
  try {
    return await question(dialogue);
  } catch (error) {
    if (error instanceof Quit) return undefined;
    throw error;
  } finally {
    dialogue.close();
  }
}
