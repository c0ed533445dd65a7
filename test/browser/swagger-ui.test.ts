import { expect, it } from 'vitest';
import { operations } from '../support/spec.js';
import { PHONE, useSite } from './site.js';
import { authorize, tryOut } from './swagger-ui.js';

const site = useSite();

it('runs every operation unedited from the top of the page down, once Authorize has a token', async () => {
  const page = await site.open('docs');
  const createPlayer = operations.find(({ operationId }) => operationId === 'createPlayer');
  const [token] = /mm_\w+/.exec(await tryOut(page, 'createPlayer'));
  // Anyone may read a challenge, but it takes a token to make the one that the example stands for.
  const needsToken = ({ security, tags }) => security.length === 1 || tags[0] === 'Challenges';
  for (const operation of operations) {
    if (operation !== createPlayer && !needsToken(operation)) await tryOut(page, operation.operationId);
  }

  await authorize(page, token);
  for (const operation of operations.filter(needsToken)) await tryOut(page, operation.operationId);
});

it("keeps to its game, and to that game's owner, through a reload", async () => {
  const page = await site.open('docs');
  await authorize(page, (await site.post('/players')).token);
  const [id] = /[0-9a-f]{32}/.exec(await tryOut(page, 'createGame'));
  await page.reload();
  expect(await tryOut(page, 'getGame')).toContain(id);
});

it('fits a phone', async () => {
  const page = await site.open('docs', PHONE);
  await page.locator('#operations-Games-createGame .opblock-summary-control').click();
  await page.getByRole('button', { name: 'Try it out' }).click();
  await page.getByRole('button', { name: 'Execute' }).click();
  await page.locator('.live-responses-table').waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});
