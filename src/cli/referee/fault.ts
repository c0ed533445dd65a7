import { style, wrap } from '../style.js';

/** Something that a contestant did wrong. The message is a clause: "printed nothing for 10 s". */
export class Fault extends Error {
  override readonly name = 'Fault';
  /** The likely cause, and what to do about it. */
  readonly advice: string;

  constructor(message: string, advice: string) {
    super(message);
    this.advice = advice;
  }
}

/** What went wrong, where things stood, the likely cause, and the program's own last words. */
export function describeFault(fault: Fault, situation: string[], errorOutput: string[]): string {
  const lastWords = errorOutput.map((line) => style.dim(`  | ${line}`));
  return [
    `It ${fault.message}.`,
    ...situation,
    wrap(`Likely cause: ${fault.advice}`),
    ...(lastWords.length > 0 ? ['Its error output ended with:', ...lastWords] : []),
  ].join('\n');
}
