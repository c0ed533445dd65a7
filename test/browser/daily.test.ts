import { expect, test } from 'vitest';
import { eventually, followHints, intercept, link, play, resign, rows, sees } from './player.js';
import { HOST, useSite } from './site.js';

const site = useSite();

const DAY_MS = 86_400_000;
const written = (date: string) =>
  new Date(date).toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

test("an earlier day's code shows its date and leads to today's, by the server's day", async () => {
  const page = await site.open('#/new?mode=daily');
  await play(page, '1122');
  const [{ date }] = (await site.gamesOf(page)).games;
  await sees(page, written(date));

  // A day passes on the server alone.
  await intercept(page, '**/{games,players}/**', async (route) => {
    const response = await route.fetch({ url: route.request().url().replace(HOST, '127.0.0.1') });
    const tomorrow = new Date(Date.now() + DAY_MS).toUTCString();
    await route.fulfill({ response, headers: { ...response.headers(), date: tomorrow } });
  });
  await sees(page, `This is the code of ${written(date)}.`);
  await resign(page);
  await sees(page, 'The secret was');
  expect(await page.getByText('midnight').count()).toBe(0);

  const asked = page.waitForRequest('**/games');
  await link(page, 'Go to today’s code').click();
  expect((await asked).postDataJSON()).toMatchObject({ mode: 'daily' });
});

test("a device whose clock is days ahead still finds today's game, and is told of midnight", async () => {
  const page = await site.open('#/new?mode=daily');
  await play(page, '1122');
  await page.clock.setSystemTime(Date.now() + 3 * DAY_MS);
  await page.goto('about:blank');
  await page.goto(`${site.url()}#/new?mode=daily`);
  await eventually(() => rows(page)).toHaveLength(1);
  await resign(page);
  await sees(page, 'The secret was');
  await sees(page, 'The next daily code comes at midnight UTC.');
  expect(await link(page, 'Go to today’s code').count()).toBe(0);
});

test('a win says what it did for the streak, and so does one that came too late', async () => {
  const page = await site.open('#/new?mode=daily');
  await followHints(page);
  await sees(page, 'Your streak is 1 day.');

  await intercept(page, '**/games/*', async (route) => {
    const response = await route.fetch({ url: route.request().url().replace(HOST, '127.0.0.1') });
    const finishedAt = new Date(Date.now() + 2 * DAY_MS);
    await route.fulfill({ response, json: { ...(await response.json()), finishedAt } });
  });
  await sees(page, 'it does not count for your streak');
});
