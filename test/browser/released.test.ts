import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { button, eventually, link, openRow, rows } from './player.js';
import { useSite } from './site.js';

const site = useSite();

/** A browser whose storage is a released page's. The sample is never edited: a new format gets a new one. */
async function returningVisitor(sample: string) {
  const { token } = await site.post('/players');
  const game = await site.post('/games', { secret: '3632' }, token);
  await site.post(`/games/${game.id}/guesses`, { guess: '1122' }, token);
  const storage = readFileSync(new URL(`released/${sample}`, import.meta.url), 'utf8')
    .replace('TOKEN', token)
    .replace('GAME', game.id)
    .replace('CHALLENGE', game.challenge);

  const page = await site.open('#/rules');
  await page.evaluate(
    (entries) => {
      for (const [key, value] of entries) localStorage.setItem(key, JSON.stringify(value));
    },
    Object.entries(JSON.parse(storage)),
  );
  await page.reload();
  return page;
}

test('what the first format kept opens whole: both boards, an unanswered guess and the settings', async () => {
  const page = await returningVisitor('storage-1.json');
  const nav = page.getByRole('navigation');
  await button(page, 'Use the light theme').waitFor();

  await link(nav, 'Play').click();
  await eventually(() => rows(page)).toEqual(['1 1 2 2: 1 black, 0 white', '1 3 4 4: 0 black, 1 white']);
  expect(await openRow(page)).toBe('36..');
  await button(page, 'Peg 1: 3 blue, held').waitFor();
  await button(page, '1 red, ruled out').waitFor();
  expect(await page.getByLabel('Codes left').isChecked()).toBe(true);

  await page.goto(`${site.url()}#/solve`);
  await eventually(() => rows(page)).toEqual(['1 1 2 2: 1 black, 0 white']);
  expect(await openRow(page)).toBe('45..');
});
