import type { Route } from 'playwright-core';
import { expect, test } from 'vitest';
import { eventually, intercept, link, newTab, play, press, rows, sees } from './player.js';
import { HOST, useSite } from './site.js';

const site = useSite();

const guessesIn = (game) => game.guesses.map(({ guess }) => guess);

test('guesses checked offline in a tab that is then closed are played before the next one', async () => {
  site.expectFailedRequests('ERR_INTERNET_DISCONNECTED');
  const page = await site.open(await site.challenge('3632'));
  await play(page, '1111');
  const other = await newTab(page);
  await page.context().setOffline(true);
  await press(other, ...'2222', 'Enter', ...'3333', 'Enter');
  await sees(other, 'Nothing is lost');
  await other.close();
  await page.context().setOffline(false);
  await play(page, '4444');
  expect((await site.gamesOf(page)).games.map(guessesIn)).toEqual([['1111', '2222', '3333', '4444']]);
});

test('with two tabs open, a move is sent once and seen in both', async () => {
  const page = await site.open(await site.challenge('3632'));
  await play(page, '1111');
  const other = await newTab(page);
  const sent: string[] = [];
  page.context().on('request', (request) => request.method() === 'POST' && sent.push(request.url()));
  await press(other, '?');
  await sees(page, /^Try /);
  await press(page, 'Enter');
  await eventually(async () => (await rows(other))[1]).toContain('black');
  expect(sent.map((url) => url.split('/').at(-1))).toEqual(['hints', 'guesses']);
});

test('a first guess that waits while a second tab is opened is played in one game', async () => {
  site.expectFailedRequests('ERR_FAILED');
  const page = await site.open();
  await page.context().route('**/games', async (route) => {
    await route.fetch({ url: route.request().url().replace(HOST, '127.0.0.1') });
    await route.abort();
  });
  await page.reload();
  await press(page, ...'1122', 'Enter');
  await sees(page, 'cannot be reached');
  const other = await newTab(page, site.url());
  await sees(other, 'cannot be reached');
  await page.context().unrouteAll({ behavior: 'wait' });
  for (const tab of [page, other]) await eventually(async () => (await rows(tab))[0]).toContain('black');
  expect((await site.gamesOf(page)).games.map(guessesIn)).toEqual([['1122']]);
});

test('a reload during a slow first guess leaves no empty game', async () => {
  const page = await site.open();
  const started: Route[] = [];
  const keepAnswer = async (route: Route) => {
    await route.fetch({ url: route.request().url().replace(HOST, '127.0.0.1') });
    started.push(route);
  };
  await intercept(page, '**/games', keepAnswer, { times: 1 });
  await press(page, ...'1122', 'Enter');
  await eventually(async () => started).toHaveLength(1);
  await page.reload();
  await eventually(async () => (await rows(page))[0]).toContain('black');
  expect((await site.gamesOf(page)).games.map(guessesIn)).toEqual([['1122']]);
});

test('neither the Back button nor a blank board displaces the game in play', async () => {
  const page = await site.open();
  const section = (name: string) => link(page.getByRole('navigation', { name: 'Sections' }), name);
  await section('Rules').click();
  await section('Play').click();
  await play(page, '1122');
  await page.goBack();
  await page.goBack();
  await section('Play').click();
  await eventually(() => rows(page)).toHaveLength(1);

  await link(page, 'Adversary').click();
  await sees(page, '10 guesses left');
  await section('Play').click();
  await eventually(() => rows(page)).toHaveLength(1);
});
