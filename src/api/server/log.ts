import { type DestinationStream, type Logger, pino, stdTimeFunctions } from 'pino';
import { MastermindError } from '../../core/error.js';
import type { Settings } from './settings.js';

const BATCH_MS = 50;
const MAX_BACKLOG_BYTES = 8 * 1024 * 1024;

export type Log = Logger;

interface LoggedError {
  type: string;
  message: string;
  code?: unknown;
  stack?: string;
}

export function createLog(level: Settings['logLevel'], output: DestinationStream = batchedStdout()): Log {
  const formatters = { level: (label: string) => ({ level: label }) };
  return pino({ level, formatters, base: null, timestamp: stdTimeFunctions.isoTime }, output);
}

/**
 * One write for many lines. If the output stalls, lines are lost and games go on.
 * pino's own buffer would retry a full disk for ever when the process exits.
 */
function batchedStdout(): DestinationStream {
  let batch = '';
  const flush = (): void => {
    if (process.stdout.writableLength < MAX_BACKLOG_BYTES) process.stdout.write(batch);
    batch = '';
  };
  return {
    write(line) {
      if (batch === '') setTimeout(flush, BATCH_MS);
      batch += line;
    },
  };
}

/** Named fields only: a database driver's error also carries the row at fault, secret and all. */
export function describeError(error: unknown): LoggedError {
  if (!(error instanceof Error)) return { type: typeof error, message: String(error) };
  // An expected failure has its reason in its cause, and no use for a stack.
  if (error instanceof MastermindError && error.cause)
    return { ...describeError(error.cause), stack: undefined };
  return {
    type: error.name,
    message: error.message,
    code: 'code' in error ? error.code : undefined,
    stack: error instanceof MastermindError ? undefined : error.stack,
  };
}
