import { expect, test } from 'vitest';
import { CLASSIC, SUPER } from '../../src/core/index.js';
import type { Advice } from '../../src/web/api/types.js';
import { codeOf, place } from '../../src/web/board/draft.js';
import { requestFor, rulesFor } from '../../src/web/play/rules.js';
import { sitDown, tableAt } from '../../src/web/play/saved-tables.js';
import {
  askForHint,
  copyEarlierRow,
  editDraft,
  guessesOf,
  hasOpenRow,
  receiveHint,
  receiveTurn,
  refuse,
  startAfresh,
  submit,
  unanswered,
} from '../../src/web/play/table.js';
import { gameAfter, playing, SECRET, tableOf, turnOf } from './tables.js';

const HINT = { guess: '1123' } as Advice;
const NOW = new Date('2027-01-05T23:59:00Z');

test('guesses queue up while the server is silent, but not past the last row', () => {
  const table = playing(tableOf(gameAfter(['1111'], { maxGuesses: 3 })), '1122', '1344', '3526');
  expect(unanswered(table)).toEqual(['1122', '1344']);
  expect(hasOpenRow(table)).toBe(false);
});

test('a second Enter plays nothing and says nothing', () => {
  const table = playing(tableOf(null), '1122');
  expect(submit(table)).toBe(table);
});

test('a half-filled row and a repeated guess cost no turn, and say why', () => {
  const table = tableOf(gameAfter(['1111', '1122']));
  const half = submit(editDraft(table, (draft) => place(CLASSIC, draft, '1')));
  expect(half).toMatchObject({ errands: [], note: 'Fill every hole first.' });
  expect(playing(table, '1122')).toMatchObject({
    errands: [],
    note: 'You have played this already, in row 2.',
  });
});

test('guesses made after the winning one lapse', () => {
  const game = gameAfter([]);
  const table = playing(tableOf(game), SECRET, '1122');
  const won = receiveTurn(table, game, {
    ...turnOf(SECRET, 1),
    status: 'won',
    guessesLeft: 9,
    secret: SECRET,
  });
  expect(guessesOf(won)).toEqual([SECRET]);
  expect(won.game).toEqual(gameAfter([SECRET], { status: 'won', secret: SECRET }));
});

test('copying goes back through the rows, and round', () => {
  let table = tableOf(gameAfter(['1111', '2222', '3333']));
  const copies = Array.from({ length: 4 }, () => {
    table = copyEarlierRow(table);
    return codeOf(table.draft);
  });
  expect(copies).toEqual(['3333', '2222', '1111', '3333']);
  expect(codeOf(copyEarlierRow(tableOf(null)).draft)).toBeNull();
});

test('a hint is asked for once a row, and fills it', () => {
  const game = gameAfter([]);
  const asked = askForHint(askForHint(tableOf(game)));
  expect(asked.errands).toEqual([{ kind: 'hint' }]);
  const hinted = askForHint(receiveHint(asked, game, HINT));
  expect(hinted).toMatchObject({ errands: [], game: { hintsUsed: 1 } });
  expect(codeOf(hinted.draft)).toBe('1123');
});

test('a hint that comes after its row was played is not shown', () => {
  const game = gameAfter([]);
  const table = receiveHint(playing(askForHint(tableOf(game)), '4455'), game, HINT);
  expect([table.hint, codeOf(table.draft), unanswered(table)]).toEqual([null, null, ['4455']]);
});

test('a guess that the server did not take goes back into the row', () => {
  const table = playing(tableOf(gameAfter(['1111'])), '1122');
  expect(codeOf(refuse(table, 'No.').draft)).toBe('1122');
  expect(startAfresh(table)).toMatchObject({ game: null, errands: [], draft: { pegs: [...'1122'] } });
});

test('the front page resumes the last game unless it is over', () => {
  const inPlay = tableOf(gameAfter(['1122']));
  const over = tableOf(gameAfter([], { status: 'resigned' }));
  expect(tableAt({ screen: 'play' }, [inPlay, over], NOW)).toBe(inPlay);
  expect(tableAt({ screen: 'play' }, [over, inPlay], NOW)).toMatchObject({ game: null, rules: CLASSIC });
});

test('the daily table is found again until midnight UTC, on its own board', () => {
  const daily = tableOf(gameAfter(['1122'], { mode: 'daily', date: '2027-01-05' }));
  const find = (board, now) => tableAt({ screen: 'new', rules: rulesFor(board, 'daily') }, [daily], now);
  expect(find(CLASSIC, NOW)).toBe(daily);
  expect(find(CLASSIC, new Date('2027-01-06T00:00:00Z'))?.game).toBeNull();
  expect(find(SUPER, NOW)?.game).toBeNull();
});

test('a reopened game asks for news, unless a guess is still waiting for its turn', () => {
  const table = tableOf(gameAfter(['1122']));
  expect(sitDown(table).errands).toEqual([{ kind: 'refresh' }]);
  expect(sitDown(playing(table, '1344')).errands).toEqual([{ kind: 'guess', guess: '1344' }]);
  expect(sitDown(tableOf(null)).errands).toEqual([]);
});

test('the length of a daily game is left to the server', () => {
  expect(requestFor(rulesFor(SUPER))).toEqual({ ...SUPER, mode: 'random', maxGuesses: 12 });
  expect(requestFor(rulesFor(SUPER, 'daily'))).toEqual({ ...SUPER, mode: 'daily' });
});
