import { expect, test } from 'vitest';
import { describeLateness, outcomeOf } from '../../src/client/endings.js';

const NOW = Date.parse('2027-01-05T12:00:00Z');
const dueIn = (seconds: number) => ({ dueAt: new Date(NOW + 1000 * seconds).toISOString() });

test.each([
  ['a resignation, which costs the penalty', {}, 'resigned', 11, 'resigned'],
  ["the other player's forfeit", { resignedBy: 'opponent' }, 'resigned', 3, 'cut'],
  ['a claim against the player', { resignedBy: 'you', claimed: true }, 'resigned', 11, 'late'],
  [
    'a claim in a later round',
    { resignedBy: 'you', claimed: true, boards: [{}, {}] },
    'resigned',
    11,
    'resigned',
  ],
  ['a forfeit that the server has yet to hear of', { resignedBy: 'you' }, 'playing', 3, 'resigned'],
  ['a win before the forfeit', { resignedBy: 'you' }, 'won', 3, 'won'],
])("a round's game after %s", (_, ending, status, conceded, outcome) => {
  const board = { round: 1, points: { you: 0, opponent: conceded } };
  expect(outcomeOf({ maxGuesses: 10, boards: [board], ...ending }, board, 'you', status)).toBe(outcome);
});

test.each([
  ['guess', 5, 5, undefined],
  ['guess', -1, -1, 'Your time is up. A move still counts, unless your friend claims the win first.'],
  ['guess', 5, -1, 'Your friend is out of time. Claim once your game is over.'],
  ['set-secret', 5, -1, 'Your friend is out of time. Claim once your secret is set.'],
  ['wait', undefined, -1, 'Your friend is out of time. Claim, or wait on.'],
  ['nothing', -1, -1, undefined],
])('to %s with %s seconds, against a friend with %s', (next, yours, theirs, words) => {
  const match = { next, you: yours ? dueIn(yours) : {}, opponent: { name: null, ...dueIn(theirs) } };
  expect(describeLateness(match, NOW, 'Claim')).toBe(words);
});
