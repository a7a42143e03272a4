import { InputError } from './result.ts';

/** Runs work, and rewords any complaint about its input, as a caller does that knows where that lay. */
export function rewording<T>(reword: (complaint: string) => string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(reword(error.message)) : error;
  }
}
