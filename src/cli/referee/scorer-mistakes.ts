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

type Mistake = keyof typeof MISTAKES;

const ALL = Object.keys(MISTAKES) as Mistake[];

/** Mistakes are told apart by the wrong answers that they can give, so it does not matter how they were written. */
export class Diagnosis {
  /** The mistakes that could each have given every wrong answer. */
  #sufficient = ALL;
  /** Those that are the only explanation of some answer. */
  readonly #necessary = new Set<Mistake>();
  /** Whether it fails in some other way even where no color repeats. */
  #isBasic = false;
  #pegs = 0;

  add(answer: WrongAnswer): void {
    const suspects = suspectsOf(answer);
    this.#sufficient = this.#sufficient.filter((mistake) => suspects.includes(mistake));
    if (suspects.length === 1) this.#necessary.add(suspects[0]);
    if (suspects.length === 0 && isPlain(answer)) this.#isBasic = true;
    this.#pegs = answer.secret.length;
  }

  /** The likely causes, in words: several if it makes several, or if the board cannot tell them apart. */
  causes(): string[] {
    return this.#mistakes().map((mistake) => MISTAKES[mistake]);
  }

  #mistakes(): Mistake[] {
    // A real swap spoils answers that nothing else can.
    const others = this.#sufficient.filter((mistake) => mistake !== 'swapped');
    // From three pegs up, a peg counted twice would also have spoilt a pair with no black.
    if (others.includes('whites-first') && this.#pegs > 2) return ['whites-first'];
    if (others.length > 0) return others;
    if (this.#isBasic) return [];
    return this.#necessary.has('swapped') ? ['swapped'] : ALL.filter((one) => this.#necessary.has(one));
  }
}

function suspectsOf(answer: WrongAnswer): Mistake[] {
  const { secret, guess, right, given } = answer;
  const surplus = given.black + given.white - right.black - right.white;
  const hasExtraWhites = given.black === right.black && surplus > 0;
  const hasNoExtraBlack = given.black <= right.black;
  const could: Record<Mistake, boolean> = {
    'secret-twice': hasExtraWhites && repeatsColorOf(guess, secret),
    'guess-twice': hasExtraWhites && repeatsColorOf(secret, guess),
    'color-once':
      hasNoExtraBlack && surplus < 0 && (repeatsColorOf(guess, secret) || repeatsColorOf(secret, guess)),
    // Where nothing repeats, it shows only as each black counted again as a white.
    'whites-first':
      hasNoExtraBlack && right.black > 0 && (isPlain(answer) ? surplus === right.black : surplus >= 0),
    swapped: given.black === right.white && given.white === right.black,
  };
  return ALL.filter((mistake) => could[mistake]);
}

function isPlain({ secret, guess }: WrongAnswer): boolean {
  return !repeatsColorOf(secret, secret) && !repeatsColorOf(guess, guess);
}

/** Whether `code` has several pegs of a color that `other` has. */
function repeatsColorOf(code: Code, other: Code): boolean {
  return [...other].some((symbol) => code.indexOf(symbol) !== code.lastIndexOf(symbol));
}
