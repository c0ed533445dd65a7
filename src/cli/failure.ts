export const EXIT = { done: 0, failed: 1, wrongUsage: 2, interrupted: 130 } as const;

/** Ends the command with one line on standard error. */
export class Failure extends Error {
  override readonly name = 'Failure';

  constructor(
    message: string,
    readonly status: number = EXIT.failed,
  ) {
    super(message);
  }
}

export function wrongUsage(message: string): Failure {
  return new Failure(message, EXIT.wrongUsage);
}
