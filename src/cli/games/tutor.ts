import type { Api } from '../../client/api.js';
import { parseBoard } from '../../core/board.js';
import { explainSteps } from '../../core/explain-step.js';
import type { History } from '../../core/history.js';
import { describeStandstill, goOn, type Lesson } from '../../core/lesson.js';
import type { Notation } from '../../core/notation.js';
import { wrap } from '../style.js';

/** Answers `why`, and remembers what it has told. */
export class Tutor {
  #lesson: Lesson | undefined;

  async printNextStep(api: Api, notation: Notation, history: History): Promise<void> {
    const { steps, candidates } = await deduce(api, notation, history);
    this.#lesson = goOn(notation, history, steps, this.#lesson);
    console.log(wrap(this.#lesson.step?.text ?? describeStandstill(history, candidates)));
  }
}

export async function printReasoning(api: Api, notation: Notation, history: History): Promise<void> {
  const { steps } = await deduce(api, notation, history);
  console.log(`\nThe reasoning:\n${steps.map(({ text }) => wrap(`- ${text}`)).join('\n')}`);
}

/** The facts stay in symbols, as the rest of the terminal has them. Only the sentences are in the player's names. */
async function deduce(api: Api, notation: Notation, history: History): ReturnType<Api['deduce']> {
  const deductions = await api.deduce({ ...parseBoard(notation), history: [...history] });
  return { ...deductions, steps: explainSteps(notation, history, deductions.steps) };
}
