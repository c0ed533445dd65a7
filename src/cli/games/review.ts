import { type Notation, noMarksOf, renameFeedback } from '../../core/notation.js';
import { type Column, showTable } from '../columns.js';
import { showCode } from '../pegs.js';
import { style } from '../style.js';
import type { Schemas } from './api.js';
import { showChance } from './wording.js';

type Turn = Schemas['ReviewedTurn'];

const GRADE_COLORS: Record<string, (text: string) => string> = {
  best: style.green,
  inaccuracy: style.yellow,
  mistake: style.red,
  blunder: style.red,
};

const columnsFor = (notation: Notation): Column<Turn>[] => [
  { title: 'Turn', cell: ({ turn }) => String(turn), isFigure: true },
  { title: 'Guess', cell: ({ guess }) => showCode(notation, guess) },
  { title: 'Got', cell: ({ feedback }) => renameFeedback(notation, feedback) || noMarksOf(notation) },
  { title: 'Left', cell: (turn) => turn.candidatesAfter?.toLocaleString('en') ?? 'many', isFigure: true },
  { title: 'Grade', cell: ({ grade }) => (grade ? (GRADE_COLORS[grade]?.(grade) ?? grade) : '') },
  { title: 'Cost', cell: (turn) => showGuesses(turn.loss, turn, 'negative'), isFigure: true },
  { title: 'Luck', cell: (turn) => showGuesses(turn.luck, turn, 'exceptZero'), isFigure: true },
  {
    title: 'Better',
    cell: ({ grade, bestGuess }) => (bestGuess && grade !== 'best' ? showCode(notation, bestGuess) : ''),
  },
  { title: 'Ruled out by', cell: ({ contradicts }) => contradicts.join(', ') },
];

export function showReview(notation: Notation, { turns }: Schemas['Review']): string {
  const legend = [
    'Left: the codes that still fitted. Cost: the guesses lost, on average, against',
    'perfect play. Luck: the guesses that the feedback saved you.',
    ...(turns.every((turn) => turn.exact)
      ? []
      : ['~ marks an estimate, and ? a position too large to judge.']),
  ];
  // Where the rows were running out, the grade goes by these and not by the cost.
  const chances = turns.flatMap(({ turn, winChance, bestWinChance }) =>
    typeof winChance === 'number' && typeof bestWinChance === 'number'
      ? `\nTurn ${turn} is graded by the chance to win in time: ${showChance(winChance)}, of a possible ${showChance(bestWinChance)}.`
      : [],
  );
  return `${style.bold('Review')}\n${showTable(columnsFor(notation), turns)}${chances.join('')}\n\n${style.dim(legend.join('\n'))}`;
}

function showGuesses(
  guesses: number | null,
  { exact }: Turn,
  signDisplay: 'negative' | 'exceptZero',
): string {
  if (guesses === null) return '?';
  const figure = guesses.toLocaleString('en', {
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
    signDisplay,
  });
  return exact ? figure : `~${figure}`;
}
