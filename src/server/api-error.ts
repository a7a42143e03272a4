export type RefusalStatus = 400 | 401 | 403 | 404 | 409 | 413 | 422 | 429 | 500 | 503;

/** A request that is turned down. The code is for programs, and the message for people. */
export class ApiError extends Error {
  readonly status: RefusalStatus;
  readonly code: string;
  readonly retryAfterSeconds: number | undefined;

  constructor(status: RefusalStatus, code: string, message: string, retryAfterSeconds?: number) {
    super(message);
    this.status = status;
    this.code = code;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

export const notFound = (what: string) =>
  new ApiError(404, 'not-found', `There is no such ${what}.`);

export const cutShort = () => new ApiError(400, 'bad-request', 'the request was cut short');
