export * from './core/index.js';
export * from './solver/index.js';
