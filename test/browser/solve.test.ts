import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { Feedback } from '../../src/core/feedback.js';
import {
  button,
  computersGuess,
  eventually,
  hears,
  keepSecret,
  link,
  openRow,
  press,
  putIn,
  rows,
  sees,
  slipUp,
} from './player.js';
import { PHONE, useSite } from './site.js';

const site = useSite();

const marks = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });

async function tapFeedback(page: Page, { black, white }: Feedback): Promise<void> {
  await marks(page, `${black} black`).tap();
  await marks(page, `${white} white`).tap();
  await button(page, 'Answer').tap();
}

test('the computer finds a secret that is kept by keyboard alone, and its game is reviewed', async () => {
  const page = await site.open('#/solve');
  await hears(page, 'Guess 1: 1 1 2 3.');
  const turns = await keepSecret(page, '3632');
  expect(turns).toBeLessThanOrEqual(5);
  await hears(page, `Found in ${turns} guesses. The secret was 3 6 3 2.`);
  await press(page, 'r');
  await eventually(() => page.locator('.badge').allTextContents()).toEqual(Array(turns).fill('best'));
});

test('the computer finds a secret on the largest board, kept by touch at 360 px', async () => {
  const page = await site.open('#/solve', PHONE);
  await button(page, 'New game').tap();
  await page.getByRole('radio', { name: /^Custom/ }).tap();
  await page.getByLabel('Pegs', { exact: true }).selectOption('10');
  await page.getByLabel('Colours', { exact: true }).selectOption('12');
  await button(page, 'Start').tap();
  await keepSecret(page, 'B1A2039948', tapFeedback);
  await hears(page, 'The secret was B 1 A 2 0 3 9 9 4 8.');
});

test('impossible feedback cannot be entered, and a double click answers once', async () => {
  const page = await site.open('#/solve');
  await computersGuess(page);
  await marks(page, '2 white').check();
  await marks(page, '3 black').check();
  expect(await marks(page, '0 white').isChecked()).toBe(true);
  expect(await marks(page, '1 white').isDisabled()).toBe(true);
  await press(page, 'w');
  await button(page, 'Answer').click();
  await computersGuess(page);
  await button(page, 'Answer').dispatchEvent('click', { detail: 2 });
  expect(await rows(page)).toEqual(['1 1 2 3: 3 black, 0 white']);
});

test('a contradiction marks the suspect rows, and one click mends it', async () => {
  site.expectFailedRequests('422');
  const page = await site.open('#/solve');
  await slipUp(page);
  await hears(page, 'One slip in row 2 or 4 would explain it.');
  expect(await page.locator('.row.suspect .row-number').allTextContents()).toEqual(['2', '4']);
  await button(page, 'Mend row 2 to 0 black, 1 white').click();
  await keepSecret(page, '3632');
  await sees(page, /^Found in/);
});

test('told the secret, it shows the slip peg by peg', async () => {
  site.expectFailedRequests('422');
  const page = await site.open('#/solve');
  await slipUp(page);
  await button(page, 'Check against my secret').click();
  await press(page, ...'3632', 'Enter');
  await sees(page, 'Row 2 earns 0 black, 1 white, and you gave it 0 black, 2 white.');
  await sees(page, 'the secret has 3 in place 1');
  await button(page, 'Mend and go on').click();
  expect((await rows(page))[1]).toBe('1 3 4 4: 0 black, 1 white');
  await computersGuess(page);
});

test('rows from a real board can be changed, removed and undone, and outlast a reload', async () => {
  const page = await site.open('#/solve');
  await putIn(page, '1122', 2, 0);
  await putIn(page, '1344', 0, 1);
  await putIn(page, '5566', 1, 0);
  await button(page, 'Change row 1').click();
  await press(page, '1', '0', 'Enter');
  await button(page, 'Change row 3').click();
  await button(page, 'Remove').click();
  await link(page, 'Rules').click();
  await page.goBack();
  await page.reload();
  await sees(page, '44 codes left');
  expect(await rows(page)).toEqual(['1 1 2 2: 1 black, 0 white', '1 3 4 4: 0 black, 1 white']);

  await button(page, 'Undo').click();
  await sees(page, '256 codes left. This guess is your own');
  expect(await openRow(page)).toBe('1344');
});

test('a probe is explained as one', async () => {
  const page = await site.open('#/solve');
  // 1113, 1114, 1115 and 1116 are left: guessing one of them tells nothing of the other three.
  await putIn(page, '1112', 3, 0);
  await putIn(page, '1111', 3, 0);
  await sees(page, '4 codes left. This guess is a probe: it cannot be the secret');
});
