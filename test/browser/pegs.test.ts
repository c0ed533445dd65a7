import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, color, eventually, openRow, play, press, sees } from './player.js';
import { PHONE, useSite } from './site.js';

const site = useSite();

const hole = (page: Page, number: number) => button(page, new RegExp(`^Peg ${number}:`));

async function near(part: Locator, right = 0, down = 0) {
  const { x, y, width, height } = await part.boundingBox();
  return { x: x + width / 2 + right, y: y + height / 2 + down };
}

/** A small phone, and a finger that goes down at the first point, through the others, and up. */
async function openPhone(address = '') {
  const page = await site.open(address, { ...PHONE, viewport: { width: 360, height: 640 } });
  const screen = await page.context().newCDPSession(page);
  const touch = async (...points: Promise<{ x: number; y: number }>[]) => {
    for (const [index, point] of (await Promise.all(points)).entries()) {
      await screen.send('Input.dispatchTouchEvent', {
        type: index ? 'touchMove' : 'touchStart',
        touchPoints: [point],
      });
    }
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  return { page, touch };
}

test('pegs are dragged into the row, along it and out of it, by mouse and by finger', async () => {
  const page = await site.open();
  await color(page, '3').dragTo(hole(page, 3));
  await color(page, '5').dragTo(hole(page, 1));
  await hole(page, 1).dragTo(hole(page, 3));
  expect(await openRow(page)).toBe('3.5.');
  await hole(page, 1).dragTo(page.getByRole('heading', { name: 'Classic' }));
  expect(await openRow(page)).toBe('..5.');

  const { page: phone, touch } = await openPhone();
  await touch(near(color(phone, '2')), near(hole(phone, 4)));
  await eventually(() => openRow(phone)).toBe('...2');
});

test('a drop anywhere in the row lands in the nearest hole', async () => {
  const { page, touch } = await openPhone();
  await touch(near(color(page, '1')), near(hole(page, 2), 20, 20));
  await touch(near(color(page, '2')), near(page.locator('.row.open .marks')));
  await eventually(() => openRow(page)).toBe('.1.2');
  await touch(near(hole(page, 2)), near(hole(page, 1), -20, -20));
  await touch(near(hole(page, 4)), near(hole(page, 4), 0, 28));
  await touch(near(color(page, '3')), near(hole(page, 3), 0, 150));
  await eventually(() => openRow(page)).toBe('1..2');
});

test('a press places one peg: by a finger that slides or stops a scroll, by mouse and by key', async () => {
  const { page, touch } = await openPhone('#/new?pegs=6');
  await touch(near(color(page, '1'), -12), near(color(page, '1'), 12));
  await eventually(() => openRow(page)).toBe('1.....');
  const board = page.locator('.row').nth(4);
  const afterFlick = near(color(page, '2'));
  await touch(...[0, -40, -80, -120].map((down) => near(board, 0, down)));
  await touch(afterFlick);
  await eventually(() => openRow(page)).toBe('12....');
  await color(page, '3').press('Enter');
  await color(page, '4').tap();
  await color(page, '5').click();
  expect(await openRow(page)).toBe('12345.');
});

test('while ruling out, a drag places no peg, and a slide rules the colour out', async () => {
  const { page, touch } = await openPhone();
  await button(page, 'Rule out').tap();
  await touch(near(color(page, '1')), near(hole(page, 1)));
  await touch(near(color(page, '2'), -12), near(color(page, '2'), 12));
  await eventually(() => color(page, '2').getAttribute('aria-label')).toContain('ruled out');
  expect(await openRow(page)).toBe('....');
});

test('Erase empties a copied row, and a hint', async () => {
  const page = await site.open(await site.challenge('3632'));
  await play(page, '1122');
  await press(page, 'c');
  await button(page, 'Erase').click({ clickCount: 4 });
  expect(await openRow(page)).toBe('....');
  await press(page, '?');
  await sees(page, /^Try /);
  await press(page, ...Array(4).fill('Backspace'), '6');
  expect(await openRow(page)).toBe('6...');
});
