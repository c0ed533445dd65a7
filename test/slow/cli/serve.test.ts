import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mastermind, scratchFolder, start } from '../../cli/command.js';

test('serve runs until it is told to stop, and copy backs it up meanwhile', async () => {
  const [live, backup] = ['live.db', 'backup.db'].map((file) => join(scratchFolder(), file));
  const { child, next, ended } = start(['serve', '--port', '0'], {
    env: { DATABASE_URL: live, PORT: 'overruled' },
  });
  const [url] = await next(/http:\/\/127\.0\.0\.1:\d+(?=\n)/);
  const { id } = await (await fetch(`${url}/games`, { method: 'POST' })).json();
  await fetch(`${url}/games/${id}/guesses`, { method: 'POST', body: '{"guess": "1122"}' });

  expect(await mastermind(['copy', live, backup])).toEqual({
    status: 0,
    stdout: 'Copied 1 game, 1 guess and 0 players.\n',
    stderr: '',
  });
  expect(await mastermind(['copy', live, backup])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^mastermind: .*already holds data.*\n$/),
  });

  child.kill('SIGTERM');
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});

test('a bad setting stops serve with one line', async () => {
  expect(await mastermind(['serve'], { env: { PORT: 'eighty' } })).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^mastermind: PORT must be .*\n$/),
  });
});
