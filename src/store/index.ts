export { type Copied, copyStore } from './copy.js';
export { openStore } from './open.js';
export type * from './store.js';
