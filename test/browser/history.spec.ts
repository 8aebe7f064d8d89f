import { writeReplay } from '../../src/save/link.ts';
import { hinted, twinOf } from './plans.ts';
import { expect, test } from './player.ts';

const HUNT = { mode: 'hunt', seed: 'misty-otter' };

test('Back takes one step back within the game, and leaves only from the menu', async ({ player, page }) => {
  const back = () => page.evaluate(() => history.back());
  await player.start(HUNT);
  await player.play(hinted(HUNT).slice(0, 2));
  await player.inMenu('Settings');
  await expect(player.field('Seed')).toHaveValue('misty-otter');
  await back();
  await player.isInTwinsRoom();
  await player.inMenu('Options');
  await back();
  await expect(page.getByRole('dialog')).toBeHidden();
  await player.sees('dungeon');
  await back();
  await player.sees('menu');
  await expect(page).toHaveURL(player.url);

  for (const name of ['Continue Knight · Hunt the Wumpus, turn 3', 'Menu', 'Main menu', 'Records']) {
    await player.button(name).click();
  }
  await back();
  await expect(page.getByRole('dialog')).toBeHidden();
  await player.sees('menu');
  await back();
  await expect(page).toHaveURL('about:blank');
});

test('after Back and Forward, a reload keeps to what is on the screen', async ({ player, page }) => {
  await player.start(HUNT);
  await player.play(hinted(HUNT).slice(0, 2));
  await page.evaluate(() => history.back());
  await player.sees('menu');
  await page.evaluate(() => history.forward());
  await player.isInTwinsRoom();

  await page.goto(`${page.url()}#replay=${writeReplay(twinOf({ mode: 'duel', bout: 2 }).record())}`);
  await player.button('Take over').click();
  await page.reload();
  await expect(player.log).toContainText('Bout 2.');
  await page.evaluate(() => history.back());
  await player.sees('menu');
  await page.reload();
  await player.sees('menu');
});
