/** The largest board on which the adversary plays. */
export const MAX_ADVERSARIAL_CODES = 100_000;

/** The largest board that one request may evaluate. The arena goes further. */
export const MAX_EVALUATED_CODES = 32_768;

export const DEFAULT_EXAMPLES = 20;
export const MAX_EXAMPLES = 1000;

export const MAX_SEED = 2 ** 32 - 1;
