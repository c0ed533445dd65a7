import type { components } from '../../../openapi/schema.js';

type Schemas = components['schemas'];

export type Advice = Schemas['Advice'];
export type Contradiction = Schemas['ContradictoryFeedbackProblem'];
export type Evaluation = Schemas['Evaluation'];
export type Game = Schemas['Game'];
export type GamePage = Schemas['GamePage'];
export type GuessResult = Schemas['GuessResult'];
export type NewGameRequest = Schemas['NewGameRequest'];
export type Problem = Schemas['Problem'];
export type ReviewedTurn = Schemas['ReviewedTurn'];
export type Statistics = Schemas['Statistics'];
export type Strategy = Schemas['StrategyList']['items'][number];
