import { CLASSIC } from '../../core/board.js';
import { saved } from '../state/saved.js';
import { sheetOf } from './sheet.js';

export const savedSheet = saved('sheet', sheetOf(CLASSIC));
