import { localStore } from '../state/store.js';
import type { OneDeviceMatch } from './match-state.js';

/** Apart from the match's rules, which the first screen does without. */
export const savedOneDevice = localStore<OneDeviceMatch | null>('one-device', null);
