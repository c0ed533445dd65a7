import './ui/theme.css';
import './ui/base.css';
import { render } from 'preact';
import { App } from './app/app.js';
import { migrateStorage } from './app/migrate.js';
import { erasureQueue } from './data/erasure.js';
import { gameQueue } from './data/game-queue.js';
import { matchQueue } from './data/match-moves.js';
import { startOutbox } from './data/outbox.js';

migrateStorage();
render(<App />, document.getElementById('app') ?? document.body);
startOutbox(gameQueue, matchQueue, erasureQueue);
