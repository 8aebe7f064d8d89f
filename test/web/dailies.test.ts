import { expect, test } from 'vitest';
import { HERO_KINDS } from '../../src/content/bestiary.ts';
import { dailySettings, daysOfMonth } from '../../src/play/daily.ts';
import { tellDailyResult, tellRunResult } from '../../src/text/shared-results.ts';
import { startDaily, tellDaily, tellNearestDeadline } from '../../src/web/play/daily.ts';
import { restartGame } from '../../src/web/play/launch.ts';
import { Page } from './page.ts';

const TODAY = '2027-03-05';

async function begin(page: Page, mode = 'descent', day?: string) {
  await startDaily(page.session, mode, day);
  await page.rest().stored();
  return page.game.autosave.daily;
}

async function resign(page: Page) {
  page.game.play([{ type: 'resign' }]);
  await page.rest().stored();
}

test('the daily Descent is one game for all, and the heroes take turns', async () => {
  const page = new Page();
  page.session.form.remember('descent', { hero: 'ranger', rank: '4', seed: 'mine' });
  await begin(page);
  expect(page.match.settings).toEqual({ ...dailySettings(TODAY, 'descent'), rank: 0 });
  const heroes = ['05', '06', '07'].map((day) => dailySettings(`2027-03-${day}`, 'descent').hero);
  expect(heroes.toSorted()).toEqual(HERO_KINDS.toSorted());
});

test('only the first try scores, whatever the tab, and the daily cave is left as it was', async () => {
  const first = new Page({ stores: 'first-try' });
  expect(await begin(first)).toEqual({ day: TODAY, practice: false });
  const other = new Page({ stores: 'first-try' });
  await begin(other);
  expect(other.game.autosave.id.value).toBe(first.game.autosave.id.value);
  await resign(other);
  expect(await begin(new Page({ stores: 'first-try' }))).toEqual({ day: TODAY, practice: true });
  expect(await begin(other, 'quest')).toEqual({ day: TODAY, practice: false });
});

test('a first try that was quit, or restarted, cannot be had again', async () => {
  const page = new Page();
  await begin(page);
  await page.session.games.remove(page.game.autosave.id.value);
  expect((await begin(page)).practice).toBe(true);

  const restarter = new Page();
  await begin(restarter);
  restarter.game.play([restarter.match.advisor.hint().action]);
  restartGame(restarter.rest().game);
  await restarter.agree().stored();
  expect(restarter.game.autosave.daily.practice).toBe(true);
  expect(restarter.session.results.firstTries('descent').get(TODAY).outcome).toBe('resigned');
});

test('a past day is practice, and spends nothing of today', async () => {
  const page = new Page();
  expect(await begin(page, 'descent', '2027-02-11')).toEqual({ day: '2027-02-11', practice: true });
  await resign(page);
  expect(page.session.results.firstTries('descent').size).toBe(0);
  expect(tellDaily(page.session, page.clock.date(), 'descent').isOpen).toBe(true);
});

test('the menu counts down for whichever daily is still to play', async () => {
  const page = new Page();
  for (const [mode, line] of [
    ['descent', / left, until /],
    ['quest', /^Next in /],
  ] as const) {
    await begin(page, mode);
    await resign(page);
    expect(tellNearestDeadline(page.session, page.clock.date())).toMatch(line);
  }
});

test('a month has its own days, across a year’s end and in a leap year', () => {
  const now = Date.parse('2028-03-31T23:59Z');
  expect(daysOfMonth(now, 1).at(-1)).toBe('2028-02-29');
  expect(daysOfMonth(now, 3)).toHaveLength(31);
  expect(daysOfMonth(now, 3)[0]).toBe('2027-12-01');
});

test('a shared run has a line for each floor, with nothing but figures in it', async () => {
  const page = new Page();
  await begin(page);
  const { match } = page;
  while (match.view.floor.number < 2) match.play(match.advisor.hint().action);
  match.play({ type: 'resign' });
  const [title, ...lines] = tellRunResult(match, { day: TODAY, practice: true });
  expect(title).toMatch(/^Wyrmhollow daily Descent 2027-03-05 \(practice\) · \w+, rank 0$/);
  expect(lines).toEqual([
    expect.stringMatching(`^(🟨|⬛){5} ⚔️[1-9]${match.view.run.stories[0].outwitted ? ' 🧠' : ''}$`),
    '⬛⬛⬛⬛⬛ ⚔️0',
    expect.stringMatching(/^💀 Score \d+$/u),
  ]);
  expect(tellDailyResult(TODAY, { status: 'lost', turns: 9, assisted: true, score: 170, floor: 2 }, 0)[1]).toBe(
    '🟩💀⬛⬛ Score 170, assisted',
  );
});
