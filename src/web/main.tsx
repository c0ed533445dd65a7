import './shell/theme.css';
import './shell/base.css';
import { render } from 'preact';
import { matchQueue } from './match/moves.js';
import { gameQueue } from './play/sync.js';
import { App } from './shell/app.js';
import { migrateStorage } from './shell/migrate.js';
import { startOutbox } from './state/outbox.js';
import { erasureQueue } from './stats/erase.js';

migrateStorage();
render(<App />, document.getElementById('app') ?? document.body);
startOutbox(gameQueue, matchQueue, erasureQueue);
