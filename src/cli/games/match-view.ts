// A match in words and rows. Nothing here prints or asks.

import widthOf from 'string-width';
import type { Game, Match, MatchBoard } from '../../client/types.js';
import type { Notation } from '../../core/notation.js';
import { counted } from '../../core/words.js';
import { type Column, padded, showTable } from '../columns.js';
import { showCode, showTurns } from '../pegs.js';
import { style, wrap } from '../style.js';
import { describeCodes, describeMarks, HARD_MODE, wordsIn } from './wording.js';

const BETWEEN_BOARDS = '      ';

export function opponentOf({ opponent }: Match): string {
  return opponent?.name ?? (opponent?.computer ? 'The computer' : 'Your friend');
}

export function describeRules(notation: Notation, match: Match): string {
  const { rounds, maxGuesses, consistentOnly } = match;
  return wrap(`A match of ${counted(rounds, 'round')}: ${describeCodes(notation)}.
Each of you sets a secret, and has ${counted(maxGuesses, 'guess', 'guesses')} at the other's.
You score a point for each guess at yours, and one more if it is never broken.
${describeMarks(notation)}
${consistentOnly ? `${HARD_MODE}\n` : ''}You can also type ${wordsIn(match, 'resign match')}.`);
}

export function describeRound(match: Match, { round }: MatchBoard): string {
  const title = style.bold(`Round ${round} of ${match.rounds}`);
  return round === 1 ? title : `${title}\n${describePoints(match)}`;
}

export function describeWait(match: Match, { theirs }: MatchBoard): string {
  if (!match.opponent) return 'Waiting for a friend to join.';
  return `${opponentOf(match)} is ${theirs ? 'still guessing' : 'choosing a secret'}.`;
}

/** Both boards, side by side where the terminal has room, and the points. */
export function showBoards(notation: Notation, match: Match, { yours, theirs }: MatchBoard): string {
  if (!yours || !theirs) return '';
  const left = [`  ${style.bold('You')}`, ...showTurns(notation, yours.guesses)];
  const right = [`  ${style.bold(opponentOf(match))}`, ...showTurns(notation, theirs.guesses)];
  // As wide as a winning row from the start, so that the other board stays where it is.
  const [winningRow] = showTurns(notation, [{ guess: '1'.repeat(match.pegs), black: match.pegs, white: 0 }]);
  const height = Math.max(left.length, right.length);
  const beside = padded([...Array.from({ length: height }, (_, row) => left[row] ?? ''), winningRow])
    .slice(0, height)
    .map((cell, row) => (cell + BETWEEN_BOARDS + (right[row] ?? '')).trimEnd());
  const isTooWide = beside.some(
    (line) => widthOf(line) >= (process.stdout.columns || Number.POSITIVE_INFINITY),
  );
  return [...(isTooWide ? [...left, ...right] : beside), describePoints(match)].join('\n');
}

function describePoints(match: Match): string {
  return `Points: You ${match.you.points}, ${opponentOf(match)} ${match.opponent?.points ?? 0}`;
}

/** For a pipe: each row once, as it is played. */
export function showNewRows(
  notation: Notation,
  match: Match,
  round: MatchBoard,
  seen?: MatchBoard,
): string[] {
  const rows = (side: 'yours' | 'theirs', who: string): string[] =>
    showTurns(notation, round[side]?.guesses ?? [])
      .slice(seen?.[side]?.guesses.length)
      .map((row) => `${who}:${row}`);
  return [...rows('yours', 'You'), ...rows('theirs', opponentOf(match))];
}

export function describeYourEnd(notation: Notation, match: Match, round: MatchBoard, game: Game): string {
  const end = describeEnd(match, game, round.points.opponent, 'You', 'the code');
  return `${end} The secret was ${showCode(notation, game.secret ?? '')}.`;
}

export function describeTheirEnd(
  match: Match,
  round: MatchBoard,
  game: NonNullable<MatchBoard['theirs']>,
): string {
  return describeEnd(match, game, round.points.you, opponentOf(match), 'your code');
}

function describeEnd(
  { maxGuesses }: Match,
  { status, guesses, hintsUsed }: NonNullable<MatchBoard['theirs']>,
  pointsGiven: number,
  who: string,
  code: string,
): string {
  if (status === 'lost') return `${who} ran out of guesses.`;
  // A game that ends because the other player resigns the match carries no penalty.
  if (status === 'resigned')
    return `${who} ${pointsGiven > maxGuesses ? 'resigned the game' : 'had no time to finish'}.`;
  const help = hintsUsed > 0 ? `, with ${counted(hintsUsed, 'hint')}` : '';
  return `${who} broke ${code} in ${counted(guesses.length || pointsGiven, 'guess', 'guesses')}${help}.`;
}

export function describeResult(match: Match): string {
  if (match.status === 'cancelled') return 'The match is cancelled.';
  const columns: Column<MatchBoard>[] = [
    { title: 'Round', cell: ({ round }) => String(round), isFigure: true },
    { title: 'You', cell: ({ points }) => String(points.you), isFigure: true },
    { title: opponentOf(match), cell: ({ points }) => String(points.opponent), isFigure: true },
  ];
  const table = match.boards.length > 1 ? `${showTable(columns, match.boards)}\n\n` : '';
  return table + describeOutcome(match);
}

function describeOutcome(match: Match): string {
  const score = `${match.you.points} to ${match.opponent?.points}`;
  const [won, lost] = [style.green('You won the match'), style.red('You lost the match')];
  if (match.resignedBy === 'you') return `${lost}: you resigned at ${score}.`;
  if (match.resignedBy === 'opponent') return `${won}: ${opponentOf(match)} resigned at ${score}.`;
  return `${match.status === 'drawn' ? 'The match is drawn' : match.status === 'won' ? won : lost}, ${score}.`;
}
