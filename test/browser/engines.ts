// Plays a game in each role, and a match, in Firefox and in WebKit, which Playwright drives only in builds of its own.
// Needs Firefox, geckodriver, WebKitWebDriver and a display: `npm run test:engines`. That starts Xvfb with
// `-noreset`, as it otherwise restarts when its last client leaves, and may turn the next one away.
import assert from 'node:assert/strict';
import { Builder, By, Key, until, type WebDriver } from 'selenium-webdriver';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { score } from '../../src/core/score.js';
import { callerOf } from '../server/call.js';
import { spawnServer } from '../server/process.js';
import { findProgram } from './programs.js';

const SECRET = '3632';

/** It bounds a hang, not a speed. */
const PATIENCE_MS = 60_000;

const ENGINES = [
  {
    name: 'Firefox',
    driver: findProgram('geckodriver'),
    capabilities: {
      browserName: 'firefox',
      'moz:firefoxOptions': { binary: findProgram('firefox-esr', 'firefox'), args: ['-headless'] },
    },
  },
  {
    name: 'WebKit',
    driver: findProgram('WebKitWebDriver'),
    capabilities: { browserName: 'MiniBrowser' },
    // With no graphics card its compositor runs on Mesa's software GL, and now and then crashes on a reload.
    env: { WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  },
];

const find = (browser: WebDriver, css: string) =>
  browser.wait(until.elementLocated(By.css(css)), PATIENCE_MS);
const type = (browser: WebDriver, ...keys: string[]) =>
  browser
    .actions()
    .sendKeys(...keys)
    .perform();
const sees = (browser: WebDriver, text: string) =>
  browser.wait(until.elementLocated(By.xpath(`//main[contains(., "${text}")]`)), PATIENCE_MS);

/** One guess by keys and one by clicks, with a reload between them, and then the review. */
async function breakCode(browser: WebDriver, link: string): Promise<void> {
  await browser.get(link);
  await find(browser, '.row.open');
  await type(browser, '1122', Key.RETURN);
  await find(browser, '.row [aria-label="1 black, 0 white"]');
  await browser.navigate().refresh();
  for (const symbol of SECRET) await find(browser, `.palette [aria-label^="${symbol} "]`).click();
  await find(browser, '.tray .primary').click();
  await sees(browser, 'Cracked in 2 guesses');
  await type(browser, 'r');
  await sees(browser, 'Perfect play');
}

async function keepSecret(browser: WebDriver, url: string): Promise<void> {
  await browser.get(`${url}/#/solve`);
  for (let turn = 1; ; turn++) {
    assert.ok(turn <= 6, 'The computer did not find the secret.');
    const pegs = await find(browser, `.row.open:nth-child(${turn}) .pegs[role=img]`);
    const guess = (await pegs.getAttribute('aria-label')).replaceAll(' ', '');
    const { black, white } = score(SECRET, guess);
    await type(browser, `${black}${white}`, Key.RETURN);
    if (guess === SECRET) return void (await sees(browser, `Found in ${turn} guesses`));
  }
}

/** A friend, who plays through the API, stops after a guess. The page claims, and then accepts their rematch. */
async function playMatch(browser: WebDriver, url: string): Promise<void> {
  const call = callerOf(server);
  const { token } = (await call('POST', '/players', { name: 'Ben' })).body;
  const friend = async (path: string, body?: object) => (await call('POST', path, body, token)).body;
  const press = (name: string) =>
    browser
      .wait(
        until.elementLocated(By.xpath(`//button[. = "${name}"][not(@aria-disabled = "true")]`)),
        PATIENCE_MS,
      )
      .click();

  const { id, invite } = await friend('/matches', { moveSeconds: 5 });
  await friend(`/matches/${id}/secrets`, { secret: SECRET });
  await browser.get(`${url}/#/join/${invite}`);
  await press('Join the match');
  await find(browser, '.secret-entry');
  await type(browser, '1425', Key.RETURN);
  await find(browser, '.boards .row.open');
  const [{ yours }] = (await call('GET', `/matches/${id}`, undefined, token)).body.boards;
  await friend(`/games/${yours.id}/guesses`, { guess: '1122' });
  await sees(browser, 'On guess 2');
  await type(browser, SECRET, Key.RETURN);
  await press('Claim the win');
  await sees(browser, 'Ben ran out of time.');
  await friend(`/matches/${id}/rematch`);
  await press('Accept');
  await sees(browser, 'Set a secret for Ben');
}

// WebKitWebDriver waits for ever for a browser that failed to start.
setTimeout(() => assert.fail('A browser or its driver hangs.'), 5 * PATIENCE_MS).unref();

const server = await spawnServer();
try {
  const { challenge } = (await callerOf(server)('POST', '/games', { secret: SECRET })).body;
  for (const { name, driver, capabilities, env } of ENGINES) {
    const port = await findFreePort();
    const service = new DriverService(driver, {
      loopback: true,
      port,
      args: [`--port=${port}`],
      env: { ...process.env, ...env },
      // Only the browser says that it crashed: the driver's error is blank.
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    try {
      const browser = await new Builder()
        .usingServer(await service.start(PATIENCE_MS))
        .withCapabilities(capabilities)
        .build();
      try {
        await breakCode(browser, `${server.url}/#/challenge/${challenge}`);
        await keepSecret(browser, server.url);
        await playMatch(browser, server.url);
        console.log(
          `${name} ${(await browser.getCapabilities()).getBrowserVersion()} played both roles, and a match.`,
        );
      } finally {
        await browser.quit();
      }
    } finally {
      await service.kill();
    }
  }
} finally {
  await server.stop();
}
