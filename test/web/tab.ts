// What runs in each tab of `simulated-browser.ts`: the page's store and outbox, without the screens.
import { gameQueue } from '../../src/web/play/sync.js';
import { startOutbox } from '../../src/web/state/outbox.js';

export { savedToken } from '../../src/web/api/player.js';
export { fill } from '../../src/web/board/draft.js';
export * from '../../src/web/play/game-state.js';
export * from '../../src/web/play/saved-games.js';

startOutbox(gameQueue);
