import { type Board, countCodes, describeBoard } from './board.js';
import { parseDailyRules } from './daily.js';
import { tooLarge } from './error.js';
import { hasHouseRules, parseRules, type Rules } from './rules.js';
import { counted } from './words.js';

/** The kinds of game that can be asked for. A match makes the games of its own mode. */
export const MODES = ['random', 'custom', 'daily', 'adversarial'] as const;
export type Mode = (typeof MODES)[number];

/** The adversary weighs every code, so the solver must be able to list them. */
export const MAX_ADVERSARIAL_CODES = 100_000;

interface ModeTraits {
  /** Where the secret comes from. With `none`, the adversary settles on one only when the game ends. */
  readonly secret: 'drawn' | 'given' | 'daily' | 'none' | 'opponent';
  /** Reads the rules that the mode takes, and refuses the others. */
  readonly parseRules: (fields: Partial<Rules>) => Rules;
  /** Whether its games count in the statistics. */
  readonly counts: boolean;
  /** Why a player's game cannot be deleted, where it cannot. */
  readonly notDeletable?: string;
}

/** All that a mode decides. */
export const MODE_TRAITS: Record<Mode | 'match', ModeTraits> = {
  random: { secret: 'drawn', parseRules, counts: true },
  custom: { secret: 'given', parseRules, counts: false },
  daily: {
    secret: 'daily',
    parseRules: parseDailyRules,
    counts: true,
    notDeletable: 'A daily game cannot be deleted, since that would give a second try.',
  },
  adversarial: { secret: 'none', parseRules: parseAdversaryRules, counts: false },
  match: {
    secret: 'opponent',
    parseRules,
    counts: false,
    notDeletable: 'This game is part of a match, and cannot be deleted.',
  },
};

export function countsInStatistics(mode: Mode | 'match', rules: Rules): boolean {
  return MODE_TRAITS[mode].counts && !hasHouseRules(rules);
}

function parseAdversaryRules(fields: Partial<Rules>): Rules {
  const rules = parseRules(fields);
  checkAdversaryBoard(rules);
  return rules;
}

export function checkAdversaryBoard(board: Board): void {
  if (countCodes(board) <= MAX_ADVERSARIAL_CODES) return;
  throw tooLarge(
    `The adversary plays on boards of up to ${counted(MAX_ADVERSARIAL_CODES, 'code')}, and ${describeBoard(board)} has ${counted(countCodes(board), 'code')}. Take fewer pegs or colors.`,
  );
}
