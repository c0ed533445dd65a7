/** The largest board whose codes are all listed. Beyond it, the solver reasons from the feedback and samples. */
export const MAX_LISTED_CODES = 100_000;

/** The adversary weighs every code. */
export const MAX_ADVERSARIAL_CODES = MAX_LISTED_CODES;

/** The largest board that one request may evaluate. The arena goes further. */
export const MAX_EVALUATED_CODES = 32_768;

export const DEFAULT_EXAMPLES = 20;
export const MAX_EXAMPLES = 1000;

export const MAX_SEED = 2 ** 32 - 1;
