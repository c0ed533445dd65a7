import { expect, test } from 'vitest';
import { guess, setSecret } from './opponents.js';
import { button, eventually, intercept, isInView, link, openRow, play, press, sees } from './player.js';
import { HOST, SMALL_PHONE, useSite } from './site.js';

const site = useSite();

test('after a failed Start the form is sent as it then stands, and under the same key only if it is the same', async () => {
  site.expectFailedRequests('ERR_FAILED');
  const page = await site.open('#/versus');
  const keys: string[] = [];
  await intercept(page, '**/matches', async (route) => {
    keys.push(route.request().headers()['idempotency-key']);
    if (keys.length > 2) return route.continue();
    await route.fetch({ url: route.request().url().replace(HOST, '127.0.0.1') });
    await route.abort();
  });
  await button(page, /^Play the computer/).click();
  for (const sent of [1, 2]) {
    await button(page, 'Start').click();
    await eventually(async () => keys).toHaveLength(sent);
    await sees(page, 'The server cannot be reached. Please try again.');
  }
  await page.getByRole('radio', { name: /^Super/ }).check();
  await page.getByLabel('Rounds').selectOption('5');
  await button(page, 'Start').click();
  await sees(page, 'Round 1 of 5 · 5 pegs, 8 colours, 12 guesses');
  expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 0, 2]);
});

test('a board that was chosen is the game in play, even before its first peg', async () => {
  const page = await site.open();
  await play(page, '1122');
  await press(page, 'n');
  await page.getByRole('radio', { name: /^Super/ }).check();
  await button(page, 'Start').click();
  await link(page, 'Rules').click();
  await link(page.getByRole('main'), 'Play').click();
  await sees(page, '5 pegs, 8 colours');
});

test.each(['Play the computer', 'Share this device'])(
  '“%s” takes hard mode, and without hints has no aid on the screen',
  async (way) => {
    const page = await site.open('#/versus');
    await page.evaluate(() => localStorage.setItem('mastermind.counting', 'true'));
    await button(page, new RegExp(`^${way}`)).click();
    await page.getByLabel('Hard mode').check();
    await page.getByLabel('Hints').uncheck();
    await button(page, 'Start').click();
    await sees(page, 'hard mode, no hints');
    await setSecret(page, '3632');
    if (way === 'Share this device') await button(page, 'Start guessing').click();
    await page.locator('.row.open').waitFor();
    await press(page, '?');
    expect(
      await page
        .getByRole('main')
        .getByText(/^Hint$|\? Hint|codes left/i)
        .count(),
    ).toBe(0);
    expect(await openRow(page)).toBe('....');
    await guess(page, '1122');
    expect((await site.gamesOf(page)).games).toMatchObject([{ consistentOnly: true, hints: false }]);
  },
);

test('a small phone shows Start in the longest form, and Hint and Resign down to the last row', async () => {
  const page = await site.open(await site.challenge('6666'), SMALL_PHONE);
  await button(page, 'New game').tap();
  await page.getByRole('radio', { name: /^Custom/ }).tap();
  await page.getByRole('dialog').evaluate((dialog) => dialog.scrollTo(0, 0));
  await eventually(() => isInView(button(page, 'Start'))).toBe(true);
  await button(page, 'Close').tap();

  await play(page, '1111', '1112', '1113', '1114', '1115', '1121', '1122', '1123', '1124');
  for (const part of [button(page, 'Hint'), button(page, 'Resign'), page.locator('.row.open')]) {
    await eventually(() => isInView(part)).toBe(true);
  }
});
