import { PIT, WUMPUS } from '../../src/core/rules/scenario.ts';
import { after, firstExit, type Given, hinted, seedWhere, twinOf, walkInto } from './plans.ts';
import { expect, type Hands, test } from './player.ts';

const QUEST = { mode: 'quest', seed: 'misty-otter', difficulty: 'easy' };
const HUNT = { mode: 'hunt', seed: 'misty-otter', difficulty: 'easy' };

/** Walks the hints until the first foe, then runs into the dragon's jaws or stands there guarding until dead. */
function deathInBattle(given: Given) {
  const actions = hinted(given, (twin) => twin.view.battle !== null);
  const twin = after(given, actions);
  while (!twin.view.ending) {
    twin.play({ type: 'guard' });
    actions.push({ type: 'guard' });
  }
  return actions;
}

for (const hands of ['keys', 'mouse'] as Hands[]) {
  test.describe(`by ${hands} alone`, () => {
    const choose = async (player, name) => {
      if (hands === 'mouse') return player.button(name).click();
      await player.tabTo(name);
      await player.press('Enter');
    };

    test('a Quest is won, and Restart gives the same game', async ({ player }) => {
      await player.start(QUEST);
      const opening = await player.announcement.textContent();
      const actions = hinted(QUEST);
      await player.play(actions, hands);
      await player.endsWith('The dragon is slain');

      await choose(player, 'Restart same seed');
      await player.sees('dungeon');
      await expect(player.announcement).toHaveText(opening);
      player.twin = twinOf(QUEST);
      await player.play(actions.slice(0, 4), hands);
      await player.isInTwinsRoom();
    });

    test('a Hunt is chosen on the menu, resized in Settings, and won', async ({ player, page }) => {
      await player.visit();
      await choose(player, 'Hunt the Wumpus');
      await player.sees('dungeon');
      await choose(player, 'Menu');
      await choose(player, 'Settings');
      await player.sees('settings');
      for (const name of ['Lower rows', 'Lower columns', 'Lower columns', 'Lower pits', 'Raise bats', 'Roll']) {
        await choose(player, name);
      }
      const seed = await player.field('Seed').inputValue();
      await choose(player, 'Start');
      await player.sees('dungeon');
      await expect(page.getByRole('region', { name: 'Hero' })).toContainText(/16 pits.*4 bats/);

      const given = { mode: 'hunt', seed, rows: 11, cols: 10, pits: 16, bats: 4 };
      player.twin = twinOf(given);
      await player.isInTwinsRoom();
      await player.play(hinted(given), hands);
      await player.endsWith('The Wumpus is slain');
      await choose(player, 'New cave');
      await player.sees('dungeon');
      await expect(page.getByRole('region', { name: 'Hero' })).toContainText(/16 pits.*4 bats/);
    });

    test('a pit loses, and Game Over says what could have been known', async ({ player, page }) => {
      await player.start(HUNT);
      await player.play(walkInto(HUNT, PIT), hands);
      await player.endsWith('Lost to the pit');
      await expect(page.getByRole('region', { name: 'Hindsight' })).toContainText(/safe/);
      await choose(player, 'Menu');
      await player.sees('menu');
    });

    test('the Wumpus eats', async ({ player }) => {
      await player.start(HUNT);
      await player.play(walkInto(HUNT, WUMPUS), hands);
      await player.endsWith('Eaten by the Wumpus');
    });

    test('the last arrow misses', async ({ player }) => {
      await player.start(HUNT);
      const shot = { type: 'shoot', dir: firstExit(player.twin).dir, distance: 1 } as const;
      await player.play([shot, shot], hands);
      await expect(player.log).toContainText('A miss. 1 arrow left.');
      await choose(player, 'Shoot');
      await expect(player.announcement).toContainText('This is your last arrow: a miss loses.');
      await choose(player, 'Cancel');
      await player.play([shot], hands);
      await player.endsWith('Out of arrows');
    });

    test('a battle kills', async ({ player }) => {
      const given = seedWhere({ ...QUEST, hero: 'barbarian' }, (seeded) => deathInBattle(seeded).length < 25);
      await player.start(given);
      await player.play(deathInBattle(given), hands);
      await player.endsWith('Slain in battle');
    });

    test('the player resigns', async ({ player }) => {
      await player.start(QUEST);
      for (const name of ['Menu', 'Resign', 'Resign']) await choose(player, name);
      await player.endsWith('Resigned');
    });

    test('the camera scrolls, zooms and comes back', async ({ player, page }) => {
      await player.start({ mode: 'hunt', seed: 'wide', rows: 40, cols: 40, start: '20,20' });
      const home = await player.camera();
      if (hands === 'keys') await player.press('Shift+ArrowRight', 'Shift+ArrowUp');
      else await player.drag(-192, 192);
      expect(await player.camera()).toEqual({ x: home.x + 192, y: home.y - 192, zoom: 1 });
      await player.isInTwinsRoom();
      if (hands === 'keys') await player.press('c');
      else await player.button('Centre').click();
      expect(await player.camera()).toEqual(home);

      await page.mouse.move(700, 300);
      if (hands === 'keys') await player.press('Minus');
      else await page.mouse.wheel(0, 200);
      await expect.poll(async () => (await player.camera()).zoom).toBeLessThan(0.9);
    });
  });
}
