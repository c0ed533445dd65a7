import fc from 'fast-check';
import { expect, it } from 'vitest';
import { naiveScore } from '../naive.js';
import { useApp } from '../support/app.js';
import { seatOf, startMatch } from '../support/matches.js';

const app = useApp();
const CODES = ['11', '12', '21', '22'];
const MOVE_SECONDS = 10;

/** The rules as the boxed game's leaflet would give them. Each move gives the status that the API should. */
class Leaflet {
  joined = false;
  quitter = undefined;
  erased = [false, false];
  points = [0, 0];
  rounds = [{ secrets: [] }];
  claimer = undefined;
  /** The seconds for which each player has owed a move without making one. */
  idle = [0, 0];
  /** Who has asked for a rematch that is still on offer. */
  asker = undefined;

  constructor(rules) {
    Object.assign(this, { roundCount: rules.rounds, maxGuesses: rules.maxGuesses });
  }

  get round() {
    return this.rounds.at(-1);
  }

  get isOver() {
    return (
      this.quitter !== undefined || Boolean(this.round.games?.every(({ status }) => status !== 'playing'))
    );
  }

  owes(seat) {
    const { secrets, games } = this.round;
    return this.joined && !this.isOver && (!secrets[seat] || games?.[seat].status === 'playing');
  }

  pass(seconds) {
    for (const seat of [0, 1]) if (this.owes(seat)) this.idle[seat] += seconds;
  }

  gameOf(seat) {
    return this.rounds.findLast(({ games }) => games)?.games[seat];
  }

  join() {
    if (this.joined) return 200;
    if (this.erased[0]) return 404;
    if (this.isOver) return 409;
    this.joined = true;
    return 201;
  }

  secret(seat, code, round) {
    if (round && this.rounds[round - 1]?.secrets[seat] === code) return 200;
    if (this.isOver || (round && round !== this.rounds.length)) return 409;
    const { secrets } = this.round;
    if (secrets[seat]) return secrets[seat] === code ? 200 : 409;
    secrets[seat] = code;
    this.idle[seat] = 0;
    if (secrets[1 - seat]) this.round.games = [0, 1].map(() => ({ status: 'playing', guesses: [] }));
    return 201;
  }

  guess(seat, code, turn) {
    const game = this.gameOf(seat);
    if (game.guesses[turn - 1]?.guess === code) return 200;
    if (game.status !== 'playing' || turn !== game.guesses.length + 1) return 409;
    const feedback = naiveScore(this.round.secrets[1 - seat], code);
    game.guesses.push({ guess: code, feedback });
    this.idle[seat] = 0;
    this.points[1 - seat]++;
    if (feedback === 'oo') this.end(seat, 'won');
    else if (turn === this.maxGuesses) this.end(seat, 'lost');
    return 201;
  }

  giveUp(seat) {
    if (this.gameOf(seat).status !== 'playing') return 409;
    this.end(seat, 'resigned');
    return 200;
  }

  resign(seat) {
    if (this.isOver) return 409;
    this.quitter = seat;
    const { games } = this.round;
    if (games?.[seat].status === 'playing') this.end(seat, 'resigned');
    if (games?.[1 - seat].status === 'playing') games[1 - seat].status = 'resigned';
    return 200;
  }

  claim(seat) {
    if (this.claimer === seat) return 200;
    if (this.owes(seat) || !this.owes(1 - seat) || this.idle[1 - seat] < MOVE_SECONDS) return 409;
    this.claimer = seat;
    return this.resign(1 - seat);
  }

  rematch(seat) {
    if (!this.isOver || !this.joined || this.erased[1 - seat]) return 409;
    if (this.asker === undefined) {
      this.asker = seat;
      return 201;
    }
    if (this.asker === seat || this.isAccepted) return 200;
    this.isAccepted = true;
    return 201;
  }

  decline() {
    this.asker = undefined;
    return 200;
  }

  erase(seat) {
    this.resign(seat);
    if (!this.isAccepted) this.asker = undefined;
    this.erased[seat] = true;
    return 204;
  }

  end(seat, status) {
    const game = this.gameOf(seat);
    game.status = status;
    this.idle[seat] = 0;
    if (status !== 'won') this.points[1 - seat] += this.maxGuesses + 1 - game.guesses.length;
    if (this.quitter === undefined && this.isOver && this.rounds.length < this.roundCount)
      this.rounds.push({ secrets: [] });
  }

  statusOf(seat) {
    if (!this.joined) return this.isOver ? 'cancelled' : 'waiting';
    if (!this.isOver) return 'playing';
    if (this.quitter !== undefined) return this.quitter === seat ? 'lost' : 'won';
    return ['lost', 'drawn', 'won'][Math.sign(this.points[seat] - this.points[1 - seat]) + 1];
  }

  /** What raises the version. Time does not, and an accepted rematch changes only the new match. */
  get state() {
    return JSON.stringify({ ...this, idle: undefined, isAccepted: undefined });
  }

  viewOf(seat) {
    const dueAt = (who) =>
      this.owes(who) ? new Date(app.now + (MOVE_SECONDS - this.idle[who]) * 1000).toISOString() : null;
    let next = this.round.games?.[seat].status === 'playing' ? 'guess' : 'wait';
    if (!this.round.secrets[seat]) next = 'set-secret';
    return {
      status: this.statusOf(seat),
      next: this.isOver ? 'nothing' : next,
      you: { points: this.points[seat], dueAt: dueAt(seat) },
      opponent: this.joined ? { points: this.points[1 - seat], dueAt: dueAt(1 - seat) } : null,
      boards: this.rounds.map(({ secrets, games }) => ({
        yourSecret: secrets[seat] ?? null,
        yours: games?.[seat] ?? null,
        theirs: games ? { ...games[1 - seat], ...(this.erased[1 - seat] && { guesses: [] }) } : null,
      })),
    };
  }
}

const KINDS = {
  join: 12,
  secret: 40,
  guess: 80,
  giveUp: 4,
  resign: 1,
  erase: 1,
  claim: 14,
  rematch: 14,
  decline: 5,
};
const anyMove = fc.record({
  kind: fc.constantFrom(...Object.entries(KINDS).flatMap(([kind, weight]) => Array(weight).fill(kind))),
  seat: fc.nat(1),
  code: fc.constantFrom(...CODES),
  // Mostly the turn or round that is due; else the one before, as a retry would name, or the one after.
  offset: fc.constantFrom(0, 0, 0, 0, -1, 1),
  isSentTwice: fc.boolean(),
  // The seconds that pass before it.
  delay: fc.constantFrom(0, 0, 0, 1, 4, 5, 9),
});
const anyRules = fc.record({
  rounds: fc.integer({ min: 1, max: 2 }),
  maxGuesses: fc.integer({ min: 1, max: 3 }),
});

it("follows the leaflet through any order of both players' moves", async () => {
  const endings = new Set();
  const property = fc.asyncProperty(
    anyRules,
    fc.array(fc.noBias(anyMove), { minLength: 40, maxLength: 50 }),
    async (rules, moves) => {
      app.now = Date.UTC(2027, 0, 5);
      const players = [await app.newPlayer(), await app.newPlayer()];
      const { id, invite } = (
        await players[0].post('/matches', { pegs: 2, colors: 2, moveSeconds: MOVE_SECONDS, ...rules })
      ).body;
      const seats = players.map((player) => seatOf(player, id));
      const model = new Leaflet(rules);
      const isIn = (seat) => !model.erased[seat] && (seat === 0 || model.joined);
      let version = 1;

      async function plan({ kind, seat, code, offset, isSentTwice }) {
        const who = seats[seat];
        if (kind === 'join') return model.erased[1] ? [] : [() => seats[1].post('/matches', { invite })];
        if (!isIn(seat)) return [];
        if (kind === 'erase') return [() => who.delete('/players/me')];
        if (['resign', 'claim', 'rematch'].includes(kind)) return [who[kind]];
        if (kind === 'decline') {
          if (model.asker === undefined || model.isAccepted) return [];
          return [seatOf(who, (await who.view()).rematch.id).resign];
        }
        if (kind === 'secret') {
          const round = isSentTwice ? Math.max(1, model.rounds.length + offset) : undefined;
          return [() => who.setSecret(code, round), round];
        }
        if (!model.gameOf(seat)) return [];
        const game = await who.gamePath();
        if (kind === 'giveUp') return [() => who.post(`${game}/resign`)];
        const turn = Math.max(1, model.gameOf(seat).guesses.length + 1 + offset);
        return [() => who.post(`${game}/guesses`, { guess: code, turn }), turn];
      }

      for (const move of moves) {
        app.now += move.delay * 1000;
        model.pass(move.delay);
        const [send, number] = await plan(move);
        if (!send) continue;
        const [before, hadOffer] = [model.state, model.asker !== undefined];
        for (
          let sent = 0;
          sent < (move.isSentTwice && !['erase', 'decline'].includes(move.kind) ? 2 : 1);
          sent++
        ) {
          expect((await send()).status).toBe(model[move.kind](move.seat, move.code, number));
        }
        const present = [0, 1].filter(isIn);
        const views = await Promise.all(present.map((seat) => seats[seat].view()));
        expect(views).toMatchObject(present.map((seat) => model.viewOf(seat)));
        if (model.state !== before) version++;
        // An erasure also withdraws an open offer, which is a change of its own.
        if (move.kind === 'erase' && hadOffer && model.asker === undefined) version++;
        for (const [index, view] of views.entries()) {
          const asker = model.asker === present[index] ? 'you' : 'opponent';
          expect([view.version, view.claimed, view.rematch?.by]).toEqual([
            version,
            model.claimer === undefined ? undefined : true,
            model.asker === undefined ? undefined : asker,
          ]);
        }
        if (move.kind === 'decline') endings.add('declined');
        if (views.length === 2) {
          const [mine, theirs] = views.map(({ boards }) => boards);
          expect(mine.map(({ yours }) => yours)).toMatchObject(theirs.map((board) => board.theirs));
          expect(views[0].rematch?.id).toBe(views[1].rematch?.id);
        }
      }
      if (model.claimer !== undefined) endings.add('claimed');
      if (model.isAccepted) endings.add('rematched');
      endings.add(model.erased.includes(true) ? 'erased' : model.statusOf(0));
    },
  );
  await fc.assert(property, { seed: 14, numRuns: 30 });
  expect([...endings]).toEqual(
    expect.arrayContaining(['won', 'lost', 'drawn', 'erased', 'claimed', 'rematched', 'declined']),
  );
});

it('lets whoever keeps playing win, wherever the other stops', async () => {
  const property = fc.asyncProperty(fc.nat(1), fc.nat(5), async (staller, movesMade) => {
    app.now = Date.UTC(2027, 0, 5);
    const seats = await startMatch(app, {
      pegs: 2,
      colors: 2,
      rounds: 2,
      maxGuesses: 2,
      moveSeconds: MOVE_SECONDS,
    });
    const move = async (who) => {
      const { next } = await who.view();
      if (next === 'set-secret') await who.setSecret('11');
      if (next === 'guess') await who.guess('22');
      return next !== 'wait';
    };
    const [absent, present] = [seats[staller], seats[1 - staller]];
    for (let made = 0; made < movesMade; made++) {
      while (await move(present));
      await move(absent);
    }
    while (await move(present));
    app.now += MOVE_SECONDS * 1000;
    expect((await absent.claim()).status).toBe(409);
    expect((await present.claim()).body.status).toBe('won');
  });
  await fc.assert(property, { seed: 23, numRuns: 12 });
});
