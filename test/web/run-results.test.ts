import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { resultTitle } from '../../src/text/endings.ts';
import { resultOf } from '../../src/web/storage/result-of.ts';
import { orc, run } from '../descent/table.ts';
import { Page } from './page.ts';

test('stored results of runs open whole, with their crowns and how they ended', async () => {
  const rows = JSON.parse(readFileSync('test/saves/fixtures/run-results.json', 'utf8'));
  const page = new Page();
  await page.session.platform.database.use(async (stores) => {
    for (const row of rows) await stores.add('results', row);
  });
  const results = (await page.stored()).session.results.byGame.value;
  expect(results).toEqual(rows);
  expect(results.map(resultTitle)).toEqual(['The dragon is slain', 'Resigned', 'No way on']);
});

test.each([
  [8, 'Resigned'],
  [60, 'No way on'],
])('a run that is ended before a monster of strength %i is recorded as %s', (strength, title) => {
  const { match, view } = run('\n  @-a-.-S\n', { foes: { a: orc({ strength, speed: 9 }) } }).play('resign');
  expect(resultTitle(resultOf(match, view.ending, { game: 'g', daily: null, ended: 0 }))).toBe(title);
});
