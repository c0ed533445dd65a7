import { describe, expect, test } from 'vitest';
import type { Game } from '../../src/core/game.js';
import { BULLS_AND_COWS, CLASSIC, SUPER } from '../../src/core/index.js';
import { addGame, addPlayer, afterGuess, daysLater, NOW, newGame, testStore } from './samples.js';

const resigned = (game: Game): Game => ({ ...game, status: 'resigned', finishedAt: NOW });
const ids = (games: Game[]) => games.map((game) => game.id);

describe('a game', () => {
  test('comes back as it was stored, with its turns in order', async () => {
    const store = await testStore();
    const guesses = [...Array(11).keys()].map((turn) => (turn % 2 ? '0987' : '0132'));
    const games = [
      await addGame(store),
      await addGame(store, { mode: 'adversarial', secret: null }, ['1122']),
      await addGame(store, { mode: 'daily', date: '2027-01-05', playerId: await addPlayer(store) }, ['1234']),
      await addGame(
        store,
        { mode: 'custom', challenge: 'key', rules: { ...BULLS_AND_COWS, maxGuesses: 11 }, secret: '0123' },
        guesses,
      ),
    ];
    expect(games.map((game) => game.status)).toEqual(['playing', 'playing', 'won', 'lost']);
    for (const game of games) expect(await store.games.find(game.id)).toEqual(game);
  });

  test.each(['', 'nobody', "' or 1=1 --", '@id', '%'])('is not found by %j', async (key) => {
    const store = await testStore();
    await addGame(store, { challenge: 'key' });
    expect(await store.games.find(key)).toBeUndefined();
    expect(await store.challenges.find(key)).toBeUndefined();
  });

  test('gives a turn to exactly one of those who race for it', async () => {
    const store = await testStore();
    const game = await addGame(store);
    const rivals = ['1111', '2222', '3333', '4444', '5555', '6666'].map((guess) => afterGuess(game, guess));
    const saved = await Promise.all(rivals.map((rival) => store.games.save(game, rival, NOW)));
    expect(saved.filter(Boolean)).toHaveLength(1);
    expect(await store.games.find(game.id)).toEqual(rivals[saved.indexOf(true)]);
  });

  test('cannot be resigned by someone who has missed a turn', async () => {
    const store = await testStore();
    const game = await addGame(store, { mode: 'adversarial', secret: null });
    const later = afterGuess(game, '1122');
    await store.games.save(game, later, NOW);
    expect(await store.games.save(game, { ...resigned(game), secret: '6666' }, NOW)).toBe(false);
    expect(await store.games.save(later, { ...resigned(later), secret: '1234' }, NOW)).toBe(true);
    expect(await store.games.find(game.id)).toEqual({ ...resigned(later), secret: '1234' });
  });

  test('loses no hint to a rival move, and takes nothing more once it is over', async () => {
    const store = await testStore();
    const game = await addGame(store);
    const hinted = { ...game, hintsUsed: 1 };
    expect(await store.games.save(game, hinted, NOW)).toBe(true);
    for (const rival of [hinted, afterGuess(game, '1122'), resigned(game)])
      expect(await store.games.save(game, rival, NOW)).toBe(false);
    await store.games.save(hinted, resigned(hinted), NOW);
    expect(await store.games.save(hinted, afterGuess(hinted, '1234'), NOW)).toBe(false);
    expect(await store.games.save(hinted, { ...game, hintsUsed: 2 }, NOW)).toBe(false);
    expect(await store.games.find(game.id)).toEqual(resigned(hinted));
  });

  test('is deleted once, and takes no turn afterwards', async () => {
    const store = await testStore();
    const game = await addGame(store, {}, ['1122']);
    expect([await store.games.delete(game.id, NOW), await store.games.delete(game.id, NOW)]).toEqual([
      true,
      false,
    ]);
    expect(await store.games.save(game, afterGuess(game, '1234'), NOW)).toBe(false);
    expect(await store.games.find(game.id)).toBeUndefined();
  });
});

test('a write that fails takes no other with it', async () => {
  const store = await testStore();
  const games = [newGame(), newGame({ mode: null }), newGame()];
  const outcomes = await Promise.allSettled(games.map((game) => store.games.add(game)));
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(outcomes[1]).not.toHaveProperty('reason.refusal');
  for (const game of [games[0], games[2]]) expect(await store.games.find(game.id)).toEqual(game);
});

test('a turn is saved whole or not at all', async () => {
  const store = await testStore();
  const game = await addGame(store);
  const broken = { ...game, turns: [{ guess: null as never, black: 0, white: 0 }] };
  await expect(store.games.save(game, broken, NOW)).rejects.toThrow(/null/i);
  expect(await store.games.save(game, afterGuess(game, '1122'), NOW)).toBe(true);
});

test('a challenge lasts as long as any game that carries it', async () => {
  const store = await testStore();
  const rules = { rules: { ...SUPER, maxGuesses: 12 }, secret: '12345' };
  const setter = await addGame(store, { ...rules, challenge: 'key' });
  const friend = await addGame(store, { ...rules, challenge: 'key' });
  await store.games.delete(setter.id, NOW);
  expect(await store.challenges.find('key')).toMatchObject(rules);
  await store.games.delete(friend.id, NOW);
  expect(await store.challenges.find('key')).toBeUndefined();
});

describe('a day and board', () => {
  test('have one secret, however many race to draw it', async () => {
    const { games } = await testStore();
    const drawn = ['1111', '2222', '3333', '4444'];
    const secrets = await Promise.all(drawn.map((code) => games.dailySecret('2027-01-05', CLASSIC, code)));
    expect(new Set(secrets).size).toBe(1);
    expect(await games.dailySecret('2027-01-05', CLASSIC, '5555')).toBe(secrets[0]);
    expect(await games.dailySecret('2027-01-06', CLASSIC, '5555')).toBe('5555');
    expect(await games.dailySecret('2027-01-05', { ...CLASSIC, repeats: false }, '1234')).toBe('1234');
  });

  test('give a player one game, and anyone else as many as they like', async () => {
    const store = await testStore();
    const four = (playerId: string | null) =>
      Promise.all([1, 2, 3, 4].map(() => addGame(store, { mode: 'daily', date: '2027-01-05', playerId })));
    expect(new Set(ids(await four(await addPlayer(store)))).size).toBe(1);
    expect(new Set(ids(await four(null))).size).toBe(4);
  });
});

describe("a player's list", () => {
  test('neither skips nor repeats a game while others come and go', async () => {
    const store = await testStore();
    const playerId = await addPlayer(store);
    const games: Game[] = [];
    for (let count = 0; count < 6; count++) games.unshift(await addGame(store, { playerId }, ['1122']));
    await addGame(store, { playerId: await addPlayer(store) });

    const first = await store.games.list(playerId, { limit: 2 });
    await addGame(store, { playerId, createdAt: daysLater(-1) });
    for (const { id } of games.slice(1, 3)) await store.games.delete(id, NOW);
    const rest = await store.games.list(playerId, { limit: 3, from: first.next ?? 0 });
    expect(first.items).toEqual(games.slice(0, 2));
    expect(rest).toEqual({ items: games.slice(3), next: null });
  });

  test('can be of one status', async () => {
    const store = await testStore();
    const playerId = await addPlayer(store);
    const won = await addGame(store, { playerId }, ['1234']);
    await addGame(store, { playerId });
    expect(await store.games.list(playerId, { status: 'won', limit: 1 })).toEqual({
      items: [won],
      next: null,
    });
  });
});
