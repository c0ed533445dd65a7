import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import type { Feedback } from '../../src/core/feedback.js';
import { score } from '../../src/core/score.js';
import { PATIENCE } from './site.js';

export function button(page: Page | Locator, name: string | RegExp): Locator {
  return page.getByRole('button', { name, exact: true });
}

export function link(page: Page | Locator, name: string | RegExp): Locator {
  return page.getByRole('link', { name, exact: true });
}

export function color(page: Page, symbol: string): Locator {
  return page
    .getByRole('group', { name: 'Colours' })
    .getByRole('button', { name: new RegExp(`^${symbol} `) });
}

/** Waits until the text is shown. */
export function sees(page: Page, text: string | RegExp): Promise<void> {
  return page.getByRole('main').getByText(text).first().waitFor();
}

/** Waits until screen readers have been told the text. */
export function hears(page: Page, text: string | RegExp): Promise<void> {
  return page.getByRole('log').getByText(text).first().waitFor({ state: 'attached' });
}

export function eventually<T>(read: () => Promise<T>) {
  return expect.poll(read, PATIENCE);
}

/** The played rows, as a screen reader has them: "1 1 2 2: 1 black, 0 white". */
export function rows(page: Page): Promise<string[]> {
  return page
    .locator('.row:not(.open, .unplayed)')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll('[role=img]')].map((part) => part.ariaLabel).join(': ')),
    );
}

/** The open row, with a dot for an empty hole: "12..". */
export function openRow(page: Page): Promise<string> {
  return page
    .locator('.row.open :is(.peg, .hole)')
    .evaluateAll((holes) => holes.map((hole) => hole.textContent || '.').join(''));
}

export async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** Types each guess and waits for its feedback. */
export async function play(page: Page, ...guesses: string[]): Promise<void> {
  for (const guess of guesses) {
    await page.locator('.row.open').waitFor();
    await press(page, ...guess, 'Enter');
    await hears(page, `, ${[...guess].join(' ')}: `);
  }
}

export async function computersGuess(page: Page): Promise<string> {
  await page.locator('.row.open .peg').first().waitFor();
  return openRow(page);
}

export async function typeFeedback(page: Page, { black, white }: Feedback): Promise<void> {
  // A bare Enter would have to wait a moment.
  await press(page, ...('b'.repeat(black) + 'w'.repeat(white) || '0'), 'Enter');
}

/** Answers the computer truthfully until it has the secret. Gives the number of guesses answered. */
export async function keepSecret(page: Page, secret: string, give = typeFeedback): Promise<number> {
  for (let turn = 1; turn <= 20; turn++) {
    const guess = await computersGuess(page);
    await give(page, score(secret, guess));
    if (guess === secret) return turn;
  }
  throw new Error(`The computer did not find ${secret}.`);
}

/** Writes down a row from a real board on the solver's. */
export async function putIn(page: Page, guess: string, black: number, white: number): Promise<void> {
  await page.locator('.board').waitFor();
  await press(page, 'g', ...guess, 'Enter');
  await typeFeedback(page, { black, white });
}

/** Three rows against the secret 3632, with one white too many in the second. */
export async function slipUp(page: Page): Promise<void> {
  await putIn(page, '1122', 1, 0);
  await putIn(page, '1344', 0, 2);
  await putIn(page, '3635', 3, 0);
  await putIn(page, '3631', 3, 0);
  await sees(page, 'No code fits');
}

/** Wins a game whose secret the test does not know. */
export async function followHints(page: Page): Promise<void> {
  const verdict = page.locator('.verdict');
  await page.locator('.row.open').waitFor();
  while (!(await verdict.isVisible())) {
    await press(page, '?');
    await sees(page, /^Try /);
    await press(page, 'Enter');
    await page.locator('.marks.awaited').waitFor({ state: 'detached' });
  }
}

/** Stands between the page and the server. It reloads, as only a new page is sure to have every request caught. */
export async function intercept(page: Page, ...route: Parameters<Page['route']>): Promise<void> {
  await page.route(...route);
  await page.reload();
  await page.getByRole('heading').first().waitFor();
}

/** From here on the page's time passes only by `page.clock.runFor`, however slow the machine is. */
export async function stopClock(page: Page): Promise<void> {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + PATIENCE.timeout);
}

/** Another tab of the same browser. */
export async function newTab(page: Page, url = page.url()): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(url);
  await tab.getByRole('heading').first().waitFor();
  return tab;
}

/** Whether a finger put on the middle of it would touch it. */
export const isInView = (part: Locator) =>
  part.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

export async function resign(page: Page): Promise<void> {
  await button(page, 'Resign').click();
  await button(page.getByRole('dialog'), 'Resign').click();
}
