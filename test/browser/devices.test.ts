import { expect, test } from 'vitest';
import { guess, heading, setSecret, setUp, table } from './opponents.js';
import { button, eventually, link, play, rows, sees } from './player.js';
import { HOST, PHONE, useSite } from './site.js';

const site = useSite();

test('two people share a device, and the codebreaker is never shown the secret', async () => {
  const page = await site.open('', PHONE);
  const expectHidden = async (secret: string) =>
    expect(await page.locator('#app').innerHTML()).not.toContain([...secret].join(' '));
  await setUp(page, 'Share this device', { Rounds: '1', Guesses: '3', 'First player': 'Ana' });
  await heading(page, 'Ana, set a secret');
  await setSecret(page, '3632');
  await heading(page, 'Pass the device to Player 2');
  expect(await page.locator('.peg').count()).toBe(0);

  await link(page, 'Play').click();
  await play(page, '4444');
  await link(page, 'Versus').click();
  await link(page, /^Ana and Player 2/).click();
  await button(page, 'Start guessing').click();
  await guess(page, '1122');
  await page.reload();
  await eventually(() => rows(page)).toEqual(['1 1 2 2: 1 black, 0 white']);
  await expectHidden('3632');
  await guess(page, '3632');
  await heading(page, 'Player 2 cracked it');

  await button(page, 'Swap roles').click();
  await heading(page, 'Player 2, set a secret');
  await setSecret(page, '1425');
  await button(page, 'Start guessing').click();
  await guess(page, '1111', '2222');
  await expectHidden('1425');
  await guess(page, '3333');
  await heading(page, 'Player 2 won');
  expect(await table(page)).toEqual(['1 | 2 | 4 | Review']);

  await link(page, 'Review round 1').click();
  await page.getByRole('radio', { name: 'Player 2 Cracked in 2 guesses' }).check();
  await sees(page, 'Perfect play');
  await link(page, 'Match').click();
  await button(page, 'Rematch').click();
  await heading(page, 'Player 2, set a secret');
});

async function playerWithLink(firstGuess: string) {
  const challenge = await site.challenge('3632');
  const page = await site.open(challenge);
  await play(page, firstGuess);
  await link(page, 'Stats').click();
  await button(page, 'Show my link').click();
  await sees(page, 'This link is a key.');
  await page.getByRole('img', { name: 'Player link, as a QR code' }).waitFor();
  const address = await page.getByLabel('Player link', { exact: true }).inputValue();
  return { page, challenge, address, token: (await site.gamesOf(page)).token };
}

test('a link carries the player to a second device, where a challenge gives their first game back', async () => {
  const { challenge, address, token } = await playerWithLink('1122');
  expect(address).toBe(`${site.url()}#/player/${token}`);
  const phone = await site.open(address, PHONE);
  await link(phone, /^Challenge/).waitFor();
  expect(phone.url()).toBe(`${site.url()}#/stats`);
  await phone.goto(site.url() + challenge);
  await eventually(() => rows(phone)).toEqual(['1 1 2 2: 1 black, 0 white']);
  expect(site.serverOutput()).not.toContain(token);
});

test('it asks before it replaces another player, and a link to nobody changes nothing', async () => {
  site.expectFailedRequests('401');
  const [first, second] = [await playerWithLink('1122'), await playerWithLink('5555')];
  const { page } = second;
  const token = async () => (await site.gamesOf(page)).token;
  await page.goto(first.address.slice(0, -1));
  await heading(page, 'No such player');
  await page.goto(first.address);
  await button(page, 'Show this browser’s link').click();
  expect(await page.getByLabel('Player link', { exact: true }).inputValue()).toBe(second.address);
  expect(page.url()).not.toContain(first.token);
  await button(page, 'Cancel').click();
  expect(await token()).toBe(second.token);

  await page.goto(first.address);
  await button(page, 'Replace').click();
  await link(page, /^Challenge/).click();
  await eventually(() => rows(page)).toEqual(['1 1 2 2: 1 black, 0 white']);
  expect(await token()).toBe(first.token);
  expect(await page.evaluate(() => localStorage['mastermind.games'])).not.toContain('5555');
});

test('a device whose player was erased on another drops their games and its match, and says so', async () => {
  site.expectFailedRequests('401|404');
  const { page, address } = await playerWithLink('1122');
  const phone = await site.open(address, PHONE);
  await link(phone, /^Challenge/).click();
  await eventually(() => rows(phone)).toHaveLength(1);
  await setUp(phone, 'Share this device', { 'First player': 'Ana' });
  await heading(phone, 'Ana, set a secret');

  await button(page, 'Erase my games').click();
  await button(page, 'Erase').click();
  await sees(page, 'have been erased');
  await phone.reload();
  await sees(phone, 'Your player was erased on another device');
  await heading(phone, 'No match on this device');
  expect(await phone.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/1122|Ana|mm_/);
});

test('Stats opens a one-device game in its match, where resigning is said to cost points', async () => {
  const page = await site.open();
  await setUp(page, 'Share this device', { 'First player': 'Ana' });
  await setSecret(page, '3632');
  await button(page, 'Start guessing').click();
  await guess(page, '1122');
  const [{ id }] = (await site.gamesOf(page)).games;
  await page.goto(`${site.url()}#/game/${id}`);
  await heading(page, 'Player 2 to guess');
  await link(page, 'Stats').click();
  await link(page, /^One-device match/).click();
  await button(page, 'Resign').click();
  await sees(page, 'Ana will get 11 points');
  await button(page.getByRole('dialog'), 'Resign').click();
  await button(page, 'Swap roles').click();
  await link(page, 'Stats').click();
  await link(page, /^One-device match/).click();
  await heading(page, 'Review of round 1');
});

test('Stats names the player and what counts, and takes a link where there is no address bar', async () => {
  const { token } = await site.post('/players', { name: 'Ana' });
  const page = await site.open('#/stats', PHONE);
  const field = page.getByLabel('A link from another device');
  await field.fill('Ana');
  await button(page, 'Open').tap();
  expect(await field.evaluate((field) => field.validationMessage)).toContain('Paste the link');
  await field.fill(`${site.url()}#/player/${token}`);
  await button(page, 'Open').tap();
  await sees(page, 'Playing as Ana');
  await sees(page, 'Those in hard mode, or with repeats in guesses only, do not.');
  await sees(page, 'Safari forgets a site that is not used for a week');
});

test('a link to a loopback address says that it works only here', async () => {
  const loopback = site.url().replace(HOST, '127.0.0.1');
  site.expectInConsole(new RegExp(`^Asked for ${loopback}`));
  const { token } = await site.post('/players');
  for (const [url, warnings] of [
    [loopback, 1],
    [site.url(), 0],
  ]) {
    const page = await site.open(`${url}#/player/${token}`);
    await button(page, 'Show my link').click();
    await page.getByLabel('Player link', { exact: true }).waitFor();
    expect(await page.getByText(/works only on this computer.*--host 0\.0\.0\.0/).count()).toBe(warnings);
  }
});

test('on one device the names must differ, and hints show in the score', async () => {
  const page = await site.open('#/versus');
  await button(page, /^Share this device/).click();
  await page.getByLabel('First player').fill('player 2');
  await button(page, 'Start').click();
  const second = page.getByLabel('Second player');
  expect(await second.evaluate((field: HTMLInputElement) => field.validationMessage)).toMatch(
    /different names/,
  );
  await second.fill('Ben');
  await button(page, 'Start').click();
  await setSecret(page, '3632');
  await button(page, 'Start guessing').click();
  await button(page, 'Hint').click();
  await sees(page, 'On guess 1, 1 hint');
  expect(await table(page)).toEqual(['1 | 0 | 0 (1 hint)']);
});
