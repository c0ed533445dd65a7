import type { Code } from '../../core/code.js';
import type { Feedback } from '../../core/feedback.js';

export interface WrongAnswer {
  secret: Code;
  guess: Code;
  right: Feedback;
  given: Feedback;
}

const MISTAKES = {
  'secret-twice':
    'a peg of the secret is counted twice. Once it has answered a peg of the guess, cross it out.',
  'guess-twice': 'a peg of the guess is counted twice. Once it has earned a mark, go on to the next.',
  'color-once': 'a color is counted only once, though both codes hold it several times.',
  'whites-first':
    'whites are given before the blacks are set aside. Find every black first, then look for whites among the other pegs.',
  swapped:
    'black and white are swapped. A black, o, is the right color in the right place, and is counted first.',
} as const;

/** What a wrong answer points to. `unclear` fits several mistakes; `basic` fits none of the usual ones. */
export type Symptom = keyof typeof MISTAKES | 'unclear' | 'basic';

/** Mistakes are told apart by which pairs they get wrong, so it does not matter how they were written. */
export function symptomOf({ secret, guess, right, given }: WrongAnswer): Symptom {
  const isPlain = !hasRepeats(secret) && !hasRepeats(guess);
  if (isPlain) return given.black === right.white && given.white === right.black ? 'swapped' : 'basic';
  if (right.black > 0) return 'whites-first';
  if (given.black > 0) return 'unclear';
  if (given.white < right.white) return 'color-once';
  // A peg can be counted twice only where the other code has more of its color.
  if (outnumbers(guess, secret) === outnumbers(secret, guess)) return 'unclear';
  return outnumbers(guess, secret) ? 'secret-twice' : 'guess-twice';
}

/** The mistakes that would explain all these symptoms, in words; none if they are not the usual ones. */
export function diagnose(symptoms: ReadonlySet<Symptom>): string[] {
  if (symptoms.has('basic')) return [];
  if (symptoms.has('swapped')) return [MISTAKES.swapped];
  const miscounts = (['secret-twice', 'guess-twice', 'color-once'] as const).filter((one) =>
    symptoms.has(one),
  );
  if (miscounts.length > 0) return miscounts.map((mistake) => MISTAKES[mistake]);
  // Any miscount also spoils pairs with a black, so this is the cause only if nothing else went wrong.
  return symptoms.has('unclear') ? [] : [MISTAKES['whites-first']];
}

function hasRepeats(code: Code): boolean {
  return /(.).*\1/.test(code);
}

/** Whether `code` has more pegs than `other` of some color that both have. */
function outnumbers(code: Code, other: Code): boolean {
  return [...other].some((symbol) => code.split(symbol).length > other.split(symbol).length);
}
