import type { components } from '../../openapi/schema.js';

export type Schemas = components['schemas'];

export type Advice = Schemas['Advice'];
export type Analysis = Schemas['Analysis'];
export type AnalyzedGuess = Schemas['AnalyzedGuess'];
export type AnalyzedPart = Schemas['AnalyzedPart'];
export type Challenge = Schemas['Challenge'];
export type Contradiction = Schemas['ContradictoryFeedbackProblem'];
export type Evaluation = Schemas['Evaluation'];
export type Game = Schemas['Game'];
export type GuessResult = Schemas['GuessResult'];
export type Match = Schemas['Match'];
export type MatchBoard = Schemas['MatchBoard'];
export type NewGameRequest = Schemas['NewGameRequest'];
export type NewMatchRequest = Schemas['NewMatchRequest'];
export type Problem = Schemas['Problem'];
export type Review = Schemas['Review'];
export type ReviewedTurn = Schemas['ReviewedTurn'];
export type Statistics = Schemas['Statistics'];
export type Strategy = Schemas['StrategyList']['items'][number];
