import { join } from 'node:path';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { tour } from './screens.js';
import { DESKTOP, PHONE, useSite } from './site.js';
import { tourTwoPlayers } from './two-player-screens.js';

const site = useSite();

/** Set it to a folder to get a picture of every screen. */
const { SCREENSHOTS } = process.env;

/** The least that WCAG 2.2 allows a target. */
const SMALLEST_TARGET = 24;

test.each([
  ['one player', 'desktop', tour, DESKTOP],
  ['one player', 'phone', tour, PHONE],
  ['two players', 'desktop', tourTwoPlayers, DESKTOP],
  ['two players', 'phone', tourTwoPlayers, PHONE],
])('every screen for %s is accessible and fits a %s, in both themes', async (_, device, tour, options) => {
  site.expectFailedRequests('422|ERR_INTERNET_DISCONNECTED');
  const page = await site.open('', { ...options, reducedMotion: 'reduce' });
  await page.evaluate(axe.source);
  await tour(site, page, async (screen) => {
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme });
      const name = `${device}-${colorScheme}-${screen}`;
      if (SCREENSHOTS)
        await page.screenshot({
          path: join(SCREENSHOTS, `${name}.png`),
          fullPage: !(await page.locator('.layout').isVisible()),
        });
      expect.soft(await violations(page), name).toEqual([]);
    }
    expect
      .soft(await page.evaluate(() => document.documentElement.scrollWidth), screen)
      .toBe(options.viewport.width);
    expect.soft(await smallTargets(page), screen).toEqual([]);
    expect.soft(await page.evaluate(() => document.getAnimations().length), screen).toBe(0);
  });
});

function violations(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const { violations } = await (Reflect.get(window, 'axe') as typeof axe).run({
      resultTypes: ['violations'],
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
  });
}

function smallTargets(page: Page): Promise<string[]> {
  return page
    .locator('button, select, [type=radio]')
    .evaluateAll(
      (targets, least) =>
        targets
          .filter(
            (target) =>
              Math.min(target.getBoundingClientRect().width, target.getBoundingClientRect().height) < least,
          )
          .map((target) => target.outerHTML),
      SMALLEST_TARGET,
    );
}
