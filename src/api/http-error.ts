/** A refusal that only HTTP knows of. The game's own are `MastermindError`s. */
export class HttpError extends Error {
  constructor(
    readonly problem: 'malformed-request' | 'body-too-large',
    message: string,
  ) {
    super(message);
  }
}

export function malformed(message: string): HttpError {
  return new HttpError('malformed-request', message);
}

export function bodyTooLarge(limit: string, what = 'The body'): HttpError {
  return new HttpError('body-too-large', `${what} is over the limit of ${limit}.`);
}
