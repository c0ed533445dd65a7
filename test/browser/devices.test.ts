import { expect, test } from 'vitest';
import { guess, heading, setSecret, setUp, table } from './opponents.js';
import { button, eventually, link, play, rows, sees } from './player.js';
import { PHONE, useSite } from './site.js';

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
