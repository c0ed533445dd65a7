import { expect } from 'vitest';

/** A player's hand at a match, through the API. */
export function seatOf(player, id) {
  const path = `/matches/${id}`;
  const view = async (query = '') => (await player.get(path + query)).body;
  const gamePath = async () => `/games/${(await view()).boards.findLast(({ yours }) => yours).yours.id}`;
  return {
    ...player,
    path,
    view,
    gamePath,
    setSecret: (secret, round) => player.post(`${path}/secrets`, { secret, round }),
    resign: () => player.post(`${path}/resign`),
    claim: () => player.post(`${path}/claim`),
    rematch: () => player.post(`${path}/rematch`),
    async guess(...guesses) {
      const game = await gamePath();
      for (const guess of guesses) expect((await player.post(`${game}/guesses`, { guess })).status).toBe(201);
    },
  };
}

/** Two new players in a match, with their first secrets set if those are given. */
export async function startMatch(app, rules = {}, secrets = []) {
  const players = [await app.newPlayer('red-fox'), await app.newPlayer('blue-jay')];
  const { id, invite } = (await players[0].post('/matches', rules)).body;
  expect((await players[1].post('/matches', { invite })).status).toBe(201);
  const seats = players.map((player) => seatOf(player, id));
  for (const [seat, secret] of secrets.entries())
    expect((await seats[seat].setSecret(secret)).status).toBe(201);
  return Object.assign(seats, { id, invite });
}
