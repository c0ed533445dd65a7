import { type Board, countCodes } from '../../../core/board.js';
import { MAX_ADVERSARIAL_CODES } from '../../../core/modes.js';
import type { Rules } from '../../../core/rules.js';
import type { Route } from '../../data/route.js';
import { rulesFor, type SoloMode } from '../../data/rules.js';
import type { IconName } from '../../ui/icon.js';

/** What "New game" offers: the modes, and setting a secret for friends. */
export type Kind = SoloMode | 'secret';

export const KINDS: { kind: Kind; icon: IconName; name: string; detail: string }[] = [
  { kind: 'random', icon: 'dice', name: 'Random', detail: 'A fresh secret' },
  { kind: 'daily', icon: 'calendar', name: 'Daily code', detail: 'One for everyone' },
  { kind: 'adversarial', icon: 'shuffle', name: 'Adversary', detail: 'Dodges, never lies' },
  { kind: 'secret', icon: 'link', name: 'For friends', detail: 'You set the secret' },
];

export function routeTo(kind: Kind, rules: Rules): Route {
  if (kind === 'secret') return { screen: 'secret', rules: { ...rules, mode: 'random' } };
  return { screen: 'new', rules: kind === 'daily' ? rulesFor(rules, kind) : { ...rules, mode: kind } };
}

export function isOffered(kind: Kind, board: Board): boolean {
  return kind !== 'adversarial' || countCodes(board) <= MAX_ADVERSARIAL_CODES;
}
