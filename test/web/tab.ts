// What runs in each tab of `simulated-browser.ts`: the page's store and outbox, without the screens.

import { startOutbox } from '../../src/web/data/outbox.js';
import { gameQueue } from '../../src/web/data/queues.js';

export { fill } from '../../src/web/data/draft.js';
export * from '../../src/web/data/play-state.js';
export { savedToken } from '../../src/web/data/player.js';
export * from '../../src/web/data/saved-games.js';

startOutbox(gameQueue);
