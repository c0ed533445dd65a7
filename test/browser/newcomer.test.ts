import { expect, test } from 'vitest';
import {
  button,
  color,
  eventually,
  isInView,
  link,
  openRow,
  play,
  press,
  sees,
  stopClock,
} from './player.js';
import { SMALL_PHONE, useSite } from './site.js';

const site = useSite();

test('the first game says what to do and what its marks mean; later ones do when asked', async () => {
  const page = await site.open(await site.challenge('3632'), SMALL_PHONE);
  await eventually(() => isInView(page.getByText('Find the 4 hidden pegs.'))).toBe(true);
  await play(page, '3526');
  const words = page.getByText(
    /1 peg is the right colour in the right place.*2 pegs are the right colour in the wrong/,
  );
  expect(await isInView(words)).toBe(true);

  await page.goto(site.url() + (await site.challenge('3632')));
  await sees(page, '10 guesses left');
  await play(page, '3526');
  expect(await words.count()).toBe(0);
  await press(page, '4', '4');
  await button(page, 'Explain the marks of row 1').tap();
  await words.waitFor();
  expect(await openRow(page)).toBe('44..');
});

test('the open row comes out from behind the tray for a peg, and after a reload', async () => {
  const page = await site.open(await site.challenge('6666'), SMALL_PHONE);
  await play(page, '1111', '1112', '1113', '1114', '1115', '1121', '1122', '1123');
  const row = page.locator('.row.open');
  await page.evaluate(() => scrollTo(0, 0));
  expect(await isInView(row)).toBe(false);
  await color(page, '1').tap();
  await eventually(() => isInView(row)).toBe(true);
  await page.evaluate(() => scrollTo(0, 0));
  await page.reload();
  await eventually(() => isInView(row)).toBe(true);
});

test('a second tap on Check does not press Play again', async () => {
  const page = await site.open(await site.challenge('3632'), SMALL_PHONE);
  await page.locator('.row.open').waitFor();
  await stopClock(page);
  await play(page, '3632');
  await button(page, 'Play again').tap({ force: true });
  await page.clock.runFor(1000);
  await sees(page, 'Cracked in 1 guess');
  // Only the page's clock has moved, so on a quick machine another tap would count as a double one.
  await button(page, 'Play again').click();
  await sees(page, '10 guesses left');
});

test('the new-game dialog keeps the guesses chosen, and a refused repeat is explained', async () => {
  const page = await site.open();
  await press(page, 'n');
  await page.getByLabel('Guesses', { exact: true }).selectOption('7');
  await page.getByRole('radio', { name: /^Bulls and Cows/ }).check();
  await button(page, 'Start').click();
  await sees(page, '7 guesses left');
  await press(page, '1', '1');
  await sees(page, '1 red is in the row already');
});

test('past games name their board, and keep their place after Back', async () => {
  const page = await site.open('', SMALL_PHONE);
  await play(page, '1122');
  const { token } = await site.gamesOf(page);
  await site.post('/games', { mode: 'adversarial', pegs: 3 }, token);
  for (let game = 0; game < 15; game++) await site.post('/games', {}, token);
  await link(page, 'Stats').tap();
  await button(page, 'Older games').tap();
  const game = link(page, /^Adversary 3×6 \d+ \w+ \d{4}/);
  await game.tap();
  await sees(page, '3 pegs');
  await page.goBack();
  await eventually(() => isInView(game)).toBe(true);
});
