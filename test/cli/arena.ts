import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { mastermind } from './command.js';

const example = (file) => fileURLToPath(new URL(`../../examples/${file}`, import.meta.url));

export const JAVASCRIPT_BOT = `node "${example('bot.mjs')}"`;
export const PYTHON_BOT = `python3 "${example('bot.py')}"`;

export async function evaluations(...flags) {
  const { status, stdout, stderr } = await mastermind(['arena', '--json', '--timeout', '100', ...flags]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}
