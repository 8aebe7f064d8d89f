import { PIT } from '../../src/core/rules/scenario.ts';
import { dailySettings } from '../../src/play/daily.ts';
import { after, hinted, twinOf, walkInto } from './plans.ts';
import { expect, test } from './player.ts';

const HUNT = { mode: 'hunt', seed: 'misty-otter' };

test('Copy link gives a friend the same cave', async ({ player, page }) => {
  await player.start({ mode: 'quest', seed: 'a&b=<c> ü', rows: 7, wrap: 'on', hero: 'ranger' });
  const mine = await player.exported();
  await player.button('Copy link').click();
  const link = await page.getByRole('textbox').inputValue();
  await page.goto('about:blank');
  await page.goto(link);
  await player.sees('dungeon');
  expect(await player.exported()).toEqual(mine);
});

test('a replay link plays, steps, seeks, and can be taken over', async ({ player, page }) => {
  const given = { ...HUNT, difficulty: 'easy' };
  const actions = hinted(given);
  await player.start(given);
  await player.play(actions);
  await player.button('Copy replay').click();
  const link = await page.getByRole('textbox').inputValue();
  await page.goto('about:blank');
  await page.goto(link);
  await player.sees('dungeon');

  await player.button('Step').click();
  player.twin = after(given, actions.slice(0, 1));
  await player.isInTwinsRoom();
  await page.getByRole('slider').fill(String(actions.length - 2));
  await player.button('Play').click();
  await player.endsWith('The Wumpus is slain');
  await page.getByRole('slider').fill('3');
  await player.button('Take over').click();
  player.twin = after(given, actions.slice(0, 3));
  await expect(player.button('Hint')).toBeVisible();
  await player.play(actions.slice(3, 5));
  await page.reload();
  await player.isInTwinsRoom();
  await player.play(actions.slice(5));
  await expect(page.getByText(/Assisted/)).toBeVisible();

  await page.goto('about:blank');
  await page.goto(link.slice(0, -40));
  await expect(page.getByRole('alert')).toContainText('damaged or cut short');
  await player.sees('menu');
});

test('a game too long for a link is offered as a file', async ({ player, page }) => {
  await player.start({ ...HUNT, rows: 150, cols: 150 });
  await player.inMenu('Copy replay');
  await expect(page.getByRole('dialog')).toContainText('Too long for a link');
  const download = page.waitForEvent('download');
  await player.button('Export game').click();
  expect((await download).suggestedFilename()).toBe('wyrmhollow-hunt-misty-otter.json');
});

test('the daily cave counts its first try, and Records lists the results', async ({ player, page }) => {
  await page.clock.setFixedTime('2027-03-05T23:30:00Z');
  const given = dailySettings('2027-03-05');
  await player.visit();
  await player.button(/^Daily cave/).click();
  await player.sees('dungeon');
  player.twin = twinOf(given);
  await player.play(hinted(given));
  await player.button('Copy daily result').click();
  await expect(page.getByRole('textbox')).toHaveValue(
    `Wyrmhollow daily 2027-03-05\n🐉 Won in ${player.twin.actions.length} turns\n🔥 Streak: 1\n${player.url}`,
  );
  await player.press('Escape');

  await player.button('Restart same seed').click();
  await player.sees('dungeon');
  player.twin = twinOf(given);
  await player.press('h');
  await player.play(walkInto(given, PIT));
  await expect(page.getByText(/Practice/)).toBeVisible();
  await player.button('Menu').click();
  await page.reload();
  await expect(player.button(/^Daily cave/)).toContainText('Done today · 1 day in a row');
  await player.button('Records').click();
  await expect(page.getByRole('row')).toContainText([/Quest, Normal210/, /lost.*practice, assisted/, /won.*daily/]);
});

test('a daily first try resumes, is lost by a restart, and a new day brings a new one', async ({ player, page }) => {
  const openDaily = async () => {
    await player.button(/^Daily cave/).click();
    await player.sees('dungeon');
  };
  await page.clock.setFixedTime('2027-03-05T23:30:00Z');
  await player.visit();
  await openDaily();
  player.twin = twinOf(dailySettings('2027-03-05'));
  await player.play([player.twin.advisor.hint().action]);
  await player.inMenu('Main menu');
  await expect(player.button(/^Daily cave/)).toContainText('In progress');
  await openDaily();
  await player.isInTwinsRoom();
  await player.inMenu('Restart same seed');
  await player.button('Restart').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Daily cave: practice');
  await player.inMenu('Main menu');
  await expect(player.button(/^Daily cave/)).toContainText('Done today');

  await page.clock.setFixedTime('2027-03-06T00:01:00Z');
  await openDaily();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Daily cave');
  await expect(page.getByText('Seed daily-2027-03-06')).toBeVisible();
});

test('a game that ends twice through undo is one game in Records', async ({ player, page }) => {
  const walk = walkInto(HUNT, PIT);
  await player.start(HUNT);
  await player.play(walk);
  await player.press('z');
  player.twin.undo();
  await player.play(walk.slice(-1));
  for (const name of ['Menu', 'Records']) await player.button(name).click();
  await expect(page.getByRole('row').nth(1)).toHaveText('Hunt the Wumpus, Normal100–');
});

test.describe('west of UTC', () => {
  test.use({ timezoneId: 'America/New_York', locale: 'en-US' });

  test('the menu rolls over to the next daily cave by itself, in local time', async ({ player, page }) => {
    await page.clock.install({ time: '2027-03-05T23:30:10Z' });
    await player.visit();
    await expect(page.getByRole('region', { name: 'Dailies' })).toContainText(/30 min left, until Fri 7:00\sPM/);
    await page.clock.fastForward('31:00');
    await expect(page.getByRole('region', { name: 'Dailies' })).toContainText(/23 h 59 min left, until Sat 7:00\sPM/);
  });
});
