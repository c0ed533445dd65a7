import { Coach } from './coach.js';
import type { Dependencies } from './context.js';
import { Games } from './games.js';
import { Play } from './play.js';
import { Players } from './players.js';
import { Solving } from './solving.js';

export type { Caller } from './context.js';

export interface Services {
  games: Games;
  play: Play;
  coach: Coach;
  players: Players;
  solver: Solving;
  /** Resolves if the database answers. */
  checkStore(): Promise<void>;
}

export function createServices({
  store,
  solver,
  clock = () => new Date(),
}: Omit<Dependencies, 'clock'> & Partial<Dependencies>): Services {
  const dependencies = { store, solver, clock };
  const games = new Games(dependencies);
  return {
    games,
    play: new Play(dependencies, games),
    coach: new Coach(dependencies, games),
    players: new Players(dependencies),
    solver: new Solving(solver),
    checkStore: () => store.ping(),
  };
}
