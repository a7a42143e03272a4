/** A mistake that a player or a file can make. Exceptions are kept for bugs. */
export interface Refusal<Code extends string = string> {
  readonly ok: false;
  readonly code: Code;
}

export type Result<Code extends string = string> = { readonly ok: true } | Refusal<Code>;

export const OK = { ok: true } as const;

export function refuse<Code extends string>(code: Code): Refusal<Code> {
  return { ok: false, code };
}

/** A failure that is no bug. Its message is written for the player. */
export class UserFacingError extends Error {}

/** Outside data that cannot be used. The message is written for the person who supplied it. */
export class InputError extends UserFacingError {
  override readonly name = 'InputError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
