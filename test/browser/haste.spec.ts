import type { Page } from '@playwright/test';
import { BATS, PIT } from '../../src/core/rules/scenario.ts';
import { writeReplay } from '../../src/save/link.ts';
import { after, firstExit, hinted, seedWhere, twinOf, walkInto } from './plans.ts';
import { ARROWS, expect, test } from './player.ts';

// What happens when input comes faster than the animations. `test/web` tries every gap between presses.
test.use({ hasty: true, contextOptions: { reducedMotion: 'no-preference' } });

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
  await page.evaluate('window.takeALook()');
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

/** Holds the page's clock still, so that on any machine all presses are close together. */
function stopTheClock(page: Page) {
  return page.evaluate(() => {
    const now = performance.now.bind(performance);
    const time = now();
    performance.now = () => time;
    window.startTheClock = () => {
      performance.now = () => now() + 2000;
    };
  });
}

test('steady presses of Enter through a victory stay on Game Over', async ({ player, page }) => {
  await player.start({ mode: 'duel', bout: 1 });
  await stopTheClock(page);
  await player.keepPressing(player.button('Hit'), 9, 300, 'keys');
  await player.endsWith('The duel is won');
  await page.evaluate('window.startTheClock()');
  await player.press('Enter');
  await expect(player.log).toContainText('Bout 2.');
});

test('a card shows the next round at once, and a fatal one asks first', async ({ player, page }) => {
  await player.start({ mode: 'duel', bout: 3 });
  for (let hits = 0; hits < 3; hits++) await player.playPatiently([{ type: 'hit' }]);
  const shown = await page.evaluate(async () => {
    document.querySelector('.card').click();
    await new Promise(requestAnimationFrame);
    return ['.card', '.intent', '.floating'].map((part) => document.querySelector(part)?.textContent);
  });
  expect(shown).toEqual([expect.stringContaining('Fatal'), expect.stringContaining('Heavy blow'), '−6']);
  await player.keepPressing(player.button('Hit'), 3, 650);
  await expect(page.getByRole('dialog')).toContainText('This is fatal: the Ogre kills you.');
  await expect(player.button('Cancel')).toBeFocused();
});

test('a double click is one click: on Potion, on a room, on Explore for two, and on Take over', async ({
  player,
  page,
}) => {
  await player.start({ mode: 'duel', bout: 12 });
  await player.playPatiently([{ type: 'hit' }]);
  await player.button('Potion').dblclick({ delay: 60 });
  await expect(player.button('Potion')).toContainText('×1');

  await player.visit(`#replay=${writeReplay(player.twin.record())}`, 'battle');
  await player.button('Take over').dblclick({ delay: 60 });
  await expect(player.button('Undo')).toBeDisabled();

  await player.start({ mode: 'slayer', seed: 'wide', rows: 200, cols: 200 });
  await player.playPatiently(Array(12).fill({ type: 'move', dir: 1 }));
  const { x, y } = await player.pointOf(13);
  await page.mouse.dblclick(x, y, { delay: 200 });
  await player.camera();
  await expect(player.announcement).toContainText('in room 0,13.');

  await player.start({ ...HUNT, players: 2, pits: 0, bats: 0 });
  await player.button('Explore').dblclick({ delay: 200 });
  await player.camera();
  await expect(page.getByText('Player 2’s turn', { exact: true })).toBeVisible();
});

test('the camera stays with the player while the rival moves', async ({ player, page }) => {
  const given = { ...HUNT, rival: 'on', rows: 40, cols: 40, start: '20,20', walls: 0 };
  await player.start(given);
  const home = await player.camera();
  await page.evaluate(() => {
    const { game } = document.querySelector('#stage canvas');
    window.visited = [];
    game.events.on('postrender', () =>
      window.visited.push({ ...game.scene.getScene('dungeon').cameras.main.midPoint }),
    );
  });
  await player.playPatiently([{ type: 'move', dir: 0 }]);
  await expect(player.log).toContainText('Rival walks');
  await player.camera();
  const strays = (await page.evaluate('window.visited')).map(({ x, y }) => Math.hypot(x - home.x, y - home.y));
  expect(Math.max(...strays)).toBeCloseTo(96, -1);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('tapping Hit through an ending presses nothing at Game Over', async ({ player, page }) => {
    await player.start({ mode: 'duel', bout: 1 });
    await stopTheClock(page);
    await player.keepPressing(player.button('Hit'), 12, 300, 'touch');
    await player.endsWith('The duel is won');
    await page.evaluate('window.startTheClock()');
    await player.button('Menu').tap();
    await player.sees('menu');
  });

  test('a second tap on North does not land on the dragon, and Run away has the focus', async ({ player, page }) => {
    await player.open('test/browser/games/dragon-ahead.json');
    await player.playPatiently([1, 0, 0, 3, 3].map((dir) => ({ type: 'move', dir })));
    await stopTheClock(page);
    await player.keepPressing(player.button(/^North/), 3, 700, 'touch');
    await expect(page.getByRole('heading', { name: 'Certain death' })).toBeVisible();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(player.button('Run away')).toBeFocused();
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
