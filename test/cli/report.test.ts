import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { Report } from '../../src/cli/report.js';
import { scratchFolder } from './command.js';

function csvOf(text) {
  const file = join(scratchFolder(), 'marks.csv');
  new Report(file).add({ name: text, ok: false, reason: text, wrong: -1 });
  return readFileSync(file, 'utf8');
}

test.each(['=1+1', 'a;=1+1', 'a,b;+1', 'a;"=1+1";b', 'a; -1', 'a\t@SUM(1)', 'a\n=1+1', 'a\r=1', 'a;;＝1'])(
  '%j is no formula, whichever separator a spreadsheet splits a report on',
  (text) => {
    const csv = csvOf(text);
    // A reader that expects another separator takes our quotes for text, or drops them.
    for (const cell of csv.replaceAll('"', '').split(/[;\t\r\n]/)) expect(cell).not.toMatch(/^\s*[-=+@＝]/);
    const [row] = parse(csv, { bom: true, columns: true });
    expect(row.reason).not.toMatch(/^=/);
    expect(row.reason.replaceAll("'", '')).toBe(text);
  },
);

test('text that could be no formula is left as it is, and so are numbers', () => {
  const text = 'cd a; x=1 ./bot -v\n"done"';
  expect(parse(csvOf(text), { bom: true, from: 2 })).toEqual([[text, 'false', text, '-1']]);
});
