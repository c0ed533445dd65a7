import { incompleteTree, invalidRequest } from '../core/error.js';
import { allFeedback, isAllBlack, makeFeedback } from '../core/feedback.js';
import type { Form } from '../core/feedback-forms.js';
import { isRecord, pointerTo, refuseUnknownFields } from '../core/fields.js';
import { MAX_TURNS, writeTurn } from '../core/history.js';
import { type Notation, writeFeedback } from '../core/notation.js';
import { parseGuess } from '../core/parse-code.js';
import { formsUsed, parseFeedback } from '../core/parse-feedback.js';
import { quote } from '../core/words.js';
import type { Guesser } from './play/guesser.js';
import type { ListedState } from './state/state.js';
import type { Tree } from './types.js';

/** Reads a caller's own strategy, with codes and feedback in any accepted form, into canonical form. */
export function parseTree(
  notation: Notation,
  input: unknown,
  pointer = '/tree',
  depth = 1,
  formsAbove?: Form[],
): Tree {
  if (depth > MAX_TURNS) throw invalidRequest(`A tree may be at most ${MAX_TURNS} guesses deep.`, pointer);
  if (!isRecord(input)) throw invalidRequest(`A tree is {guess, next}, not ${quote(input)}.`, pointer);
  refuseUnknownFields(input, ['guess', 'next'], pointer);
  if (input.guess === undefined)
    throw invalidRequest('Every node of a tree needs a guess.', `${pointer}/guess`);
  const guess = parseGuess(notation, input.guess, `${pointer}/guess`);
  if (input.next === undefined) return { guess };
  if (!isRecord(input.next)) {
    throw invalidRequest(`next holds a tree for each feedback, not ${quote(input.next)}.`, `${pointer}/next`);
  }

  // The first answers show how the whole tree is written: beside 1A1B, 1B is a white.
  const forms =
    formsAbove ?? formsUsed(notation, Object.keys(input.next).slice(0, allFeedback(notation).length));
  const next: Record<string, Tree> = {};
  for (const [written, branch] of Object.entries(input.next)) {
    const place = pointerTo(`${pointer}/next`, written.slice(0, 64));
    const feedback = parseFeedback(notation, written, place, forms);
    if (isAllBlack(notation, feedback))
      throw invalidRequest('All black ends the game: leave its entry out.', place);
    const key = makeFeedback(feedback);
    if (key in next)
      throw invalidRequest(
        `${quote(written)} is a second entry for the feedback "${writeFeedback(notation, feedback)}".`,
        place,
      );
    next[key] = parseTree(notation, branch, place, depth + 1, forms);
  }
  return { guess, next };
}

/** Plays what the tree says, and refuses it at the first secret that it leaves unfound. */
export function treeGuesser(tree: Tree): Guesser<ListedState> {
  return ({ table, history, set }) => {
    const node = history.reduce<Tree | undefined>((branch, turn) => branch?.next?.[makeFeedback(turn)], tree);
    if (node) return { guess: node.guess, exact: false };
    throw incompleteTree(table.codeAt(set[0]), history.map(writeTurn));
  };
}

/** Writes a guesser's guesses into `root` as they are played out. */
export function recorded(guesser: Guesser<ListedState>, root: Tree): Guesser<ListedState> {
  return (state) => {
    const choice = guesser(state);
    let node = root;
    for (const turn of state.history) {
      node.next ??= {};
      node = node.next[makeFeedback(turn)] ??= { guess: choice.guess };
    }
    node.guess = choice.guess;
    return choice;
  };
}
