import type { Page } from '@playwright/test';
import { BATS, PIT } from '../../src/core/rules/scenario.ts';
import { writeReplay } from '../../src/save/link.ts';
import { after, firstExit, hinted, seedWhere, twinOf, walkInto } from './plans.ts';
import { ARROWS, expect, test } from './player.ts';

// What happens when input comes faster than the animations.
test.use({ contextOptions: { reducedMotion: 'no-preference' } });

const HUNT = { mode: 'hunt', seed: 'misty-otter' };
const QUEST = { mode: 'quest', seed: 'misty-otter', difficulty: 'easy' };

/** In one go, so that every key after the first arrives during an animation. */
function pressAtOnce(page: Page, codes: string[]) {
  return page.evaluate((all) => {
    for (const code of all)
      document.body.dispatchEvent(new KeyboardEvent('keydown', { code, key: code, bubbles: true }));
  }, codes);
}

const keysOf = (moves) => moves.map(({ dir }) => ARROWS[dir]);

test('input skips an animation and is not lost', async ({ player, page }) => {
  const given = { ...HUNT, pits: 0, bats: 0 };
  const moves = hinted(given).slice(0, 6);
  await player.start(given);
  await pressAtOnce(page, keysOf(moves));
  player.twin = after(given, moves);
  await player.isInTwinsRoom();
});

test('a double tap does not carry the hero past a draft that was not yet shown', async ({ player, page }) => {
  const given = seedWhere(HUNT, (seeded) => walkInto(seeded, PIT).length === 2);
  const walk = walkInto(given, PIT);
  await player.start(given);
  await pressAtOnce(page, keysOf(walk));
  player.twin = after(given, walk.slice(0, 1));
  await player.isInTwinsRoom();
  await player.play(walk.slice(1));
  await player.endsWith('Lost to the pit');
});

test('a double tap does not move the other player', async ({ player, page }) => {
  const given = { ...HUNT, players: 2 };
  const moves = hinted(given).slice(0, 2);
  await player.start(given);
  await pressAtOnce(page, keysOf(moves));
  await expect(page.getByText('Player 2’s turn')).toBeVisible();
  player.twin = after(given, moves.slice(0, 1));
  await player.isInTwinsRoom();
});

test('a move made before seeing the bats strike is dropped', async ({ player, page }) => {
  const rides = (seeded) => {
    const walk = walkInto(seeded, BATS);
    const { view } = after(seeded, walk);
    return view.rides.length > 0 && !view.ending;
  };
  const given = seedWhere({ ...HUNT, pits: 0, bats: 20 }, rides);
  const walk = walkInto(given, BATS);
  await player.start(given);
  await player.playPatiently(walk.slice(0, -1));
  player.twin = after(given, walk);
  await pressAtOnce(page, keysOf([walk.at(-1), firstExit(player.twin)]));
  await expect(player.log).toContainText('Super-bats snatch you');
  await player.isInTwinsRoom();
});

test('a battle key pressed before the foe was seen is dropped', async ({ player, page }) => {
  const moves = hinted(QUEST, (twin) => twin.view.battle !== null);
  await player.start(QUEST);
  await player.playPatiently(moves.slice(0, -1));
  await pressAtOnce(page, [ARROWS[moves.at(-1).dir], 'Digit1']);
  await player.sees('battle');
  await expect(page.getByText(/^Round 1 /)).toBeVisible();
});

test('mashing Enter through an ending stays on Game Over', async ({ player, page }) => {
  await player.start({ mode: 'duel', bout: 'classic' });
  // The page's clock stands still, so that the presses are close together on any machine.
  await page.evaluate(() => {
    performance.now = () => 1;
  });
  await player.press(...Array(9).fill('Enter'));
  await player.endsWith('Slain in battle');
  await player.press('Tab', 'Shift+Tab', 'Enter');
  await player.sees('battle');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('tapping Hit through an ending presses nothing at Game Over', async ({ player, page }) => {
    await player.start({ mode: 'duel', bout: 1 });
    await page.evaluate(() => {
      performance.now = () => 1;
    });
    const { x, y, width, height } = await player.button('Hit').boundingBox();
    for (let taps = 0; taps < 6; taps++) await page.touchscreen.tap(x + width / 2, y + height / 2);
    await player.endsWith('The duel is won');
    await player.button('Menu').tap();
    await player.sees('menu');
  });
});

test('a replay that jumps between two battles shows the right foe', async ({ player, page }) => {
  const twin = twinOf(QUEST);
  const battles = new Map<string, number>();
  for (const action of hinted(QUEST)) {
    twin.play(action);
    if (twin.view.battle) battles.set(twin.view.battle.foe.kind, twin.actions.length);
  }
  await player.visit(`#replay=${writeReplay(twin.record())}`, 'dungeon');
  const figures = () =>
    document
      .querySelector('#stage canvas')
      .game.scene.getScene('battle')
      .children.list.map((child) => child.texture?.key);
  for (const [kind, position] of battles) {
    await page.getByRole('slider').fill(String(position));
    await expect.poll(() => page.evaluate(figures)).toContain(`figures/${kind}`);
  }
});

test('a whole Quest plays through its animations, and then the loop sleeps', async ({ player, page }) => {
  const given = seedWhere(
    { mode: 'quest', rows: 4, cols: 5, pits: 1, bats: 0 },
    (seeded) => hinted(seeded).length < 45,
  );
  await player.start(given);
  await player.playPatiently(hinted(given));
  await player.endsWith('The dragon is slain');
  await player.camera();
  const frame = () => page.evaluate(() => document.querySelector('#stage canvas').game.loop.frame);
  const before = await frame();
  await page.waitForTimeout(300);
  expect(await frame()).toBe(before);
});
