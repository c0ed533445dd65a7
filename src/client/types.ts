import type { components } from '../../openapi/schema.js';

export type * from '../../openapi/schema.js';
export type Schemas = components['schemas'];
export type Contradiction = Schemas['ContradictoryFeedbackProblem'];
export type Strategy = Schemas['StrategyList']['items'][number];
