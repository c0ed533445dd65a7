import { expect, it } from 'vitest';
import { operations } from '../support/spec.js';
import { useSite } from './site.js';

const site = useSite();

/** Opens an operation, and presses "Try it out" and "Execute" with nothing edited. */
async function tryOut(page, { tags, operationId, method }) {
  const block = page.locator(`#operations-${tags[0]}-${operationId}`);
  const summary = block.locator('.opblock-summary-control');
  await summary.click();
  await block.getByRole('button', { name: 'Try it out' }).click();
  await block.getByRole('button', { name: 'Execute' }).click();
  const answer = block.locator('.live-responses-table tbody');
  const status = await answer.locator('.response-col_status').innerText();
  const text = await answer.innerText();
  await summary.click();
  expect(status, `${method} ${operationId}: ${text}`).toMatch(/^20[014]$/);
  return text;
}

it('runs every operation unedited from the top of the page down, once Authorize has a token', async () => {
  const page = await site.open('docs');
  const createPlayer = operations.find(({ operationId }) => operationId === 'createPlayer');
  const [token] = /mm_\w+/.exec(await tryOut(page, createPlayer));
  const needsToken = ({ security }) => security.length === 1;
  for (const operation of operations) {
    if (operation !== createPlayer && !needsToken(operation)) await tryOut(page, operation);
  }

  await page.getByRole('button', { name: 'Authorize', exact: true }).click();
  await page.locator('.modal-ux input').fill(token);
  await page.getByRole('button', { name: 'Apply credentials' }).click();
  await page.locator('.modal-ux .btn-done').click();
  for (const operation of operations.filter(needsToken)) await tryOut(page, operation);
});
