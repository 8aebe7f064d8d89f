import type { Page } from '@playwright/test';
import { violationsOn } from './axe.ts';
import { hinted, seedWhere, twinOf } from './plans.ts';
import { ARROWS, expect, type Player, test } from './player.ts';

const QUEST = { mode: 'quest', seed: 'misty-otter', difficulty: 'easy' };

/** Visits every screen and dialog, calling `check` on each. */
async function tour(player: Player, check: (name: string) => Promise<void>) {
  const { page } = player;
  const open = async (name: string) => {
    await player.button(name).click();
    await check(name);
  };
  await player.start(QUEST);
  await player.press('h', 'h');
  await check('dungeon');
  await player.press('Escape', 'f');
  await check('aiming');
  await player.press('Escape');
  await open('Foes');
  await player.press('Escape');
  await player.play(hinted(QUEST, (twin) => twin.view.battle !== null));
  await check('battle');
  await open('Menu');
  await open('Resign');
  await player.button('Resign').click();
  await player.sees('game-over');
  await check('game over');
  await open('Copy replay');
  await page.goto(await page.getByRole('textbox').inputValue());
  await page.getByRole('slider').waitFor();
  await check('replay');
  await player.start({ mode: 'slayer', seed: 'tour' });
  await check('slayer');
  await player.start({ mode: 'hunt', seed: 'tour', players: 2 });
  await check('two players');
  await player.press('e');
  await player.visit();
  await player.button(/^Continue/).waitFor();
  await check('menu');
  for (const name of ['How to play', 'Options', 'Saved games', 'Records', 'Settings', 'Duel']) {
    await open(name);
    if (name !== 'Duel') await player.press('Escape');
  }
  await page.getByRole('radio', { name: 'Own match' }).check();
  await check('own match');
}

/** Controls that are too small, cut off by the window with no way to scroll to them, or too narrow for their text. */
function badControls(page: Page) {
  return page.evaluate(() => {
    const scope = document.querySelector('dialog[open]') ?? document.body;
    const scrolls = (element) =>
      element && (getComputedStyle(element).overflowY === 'auto' || scrolls(element.parentElement));
    return [...scope.querySelectorAll('button, input')]
      .filter((control) => control.offsetParent)
      .filter((control) => {
        const { left, right, top, bottom, width, height } = control.getBoundingClientRect();
        const cutOff = left < 0 || right > innerWidth || (!scrolls(control) && (top < 0 || bottom > innerHeight));
        return (
          width < 43.9 || height < 43.9 || cutOff || (control.matches('.button') && control.scrollWidth > width + 1)
        );
      })
      .map((control) => control.ariaLabel ?? (control.textContent || control.outerHTML));
  });
}

test('no screen or dialog has an axe violation', async ({ player, page }) => {
  await tour(player, async (name) => {
    const violations = await violationsOn(page);
    expect
      .soft(
        violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`),
        name,
      )
      .toEqual([]);
  });
});

// 640×360 is also 1280×720 at 200% zoom.
for (const [width, height] of [
  [360, 640],
  [640, 360],
  [1024, 768],
]) {
  test.describe(`on a ${width}×${height} touch screen`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });
    test('every control is whole, and 44 px or more', async ({ player, page }) => {
      await tour(player, async (name) => expect.soft(await badControls(page), name).toEqual([]));
    });
  });
}

test('the canvas follows the window live, up to 4K', async ({ player, page }) => {
  await player.start({ ...QUEST, rows: 30, cols: 30 });
  for (const [width, height, zoom] of [
    [3840, 2160, 2.6],
    [500, 900, 1],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.locator('#stage canvas')).toHaveAttribute('width', String(width));
    expect((await player.camera()).zoom).toBeCloseTo(zoom, 1);
    expect(await badControls(page)).toEqual([]);
  }
});

test.describe('by touch alone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a Quest is won', async ({ player }) => {
    await player.start(QUEST);
    await player.play(hinted(QUEST), 'touch');
    await player.endsWith('The dragon is slain');
  });

  test('a tap moves, explains a doubtful room first, and two fingers zoom', async ({ player, page, context }) => {
    const open = {
      mode: 'hunt',
      rows: 9,
      cols: 9,
      walls: 0,
      pits: 12,
      bats: 0,
      start: '4,4',
      fair: 'off',
      tunnels: 'off',
    };
    const given = seedWhere(open, (seeded) => {
      const twin = twinOf(seeded);
      return twin.advisor.note(41, 'plain').maybe === 1 && !twin.record().scenario.hazards[41];
    });
    await player.start(given);
    const { x, y } = await player.pointOf(41);
    await page.touchscreen.tap(x, y);
    await expect(page.locator('.tip')).toContainText(/It may hold a pit.*Tap again/);
    await player.isInTwinsRoom();
    await page.touchscreen.tap(x, y);
    await expect(player.announcement).toContainText('in room 4,5.');

    const devtools = await context.newCDPSession(page);
    const touch = (type, ...xs) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((left, id) => ({ x: left, y: 420, id })) });
    const before = await player.camera();
    await touch('touchStart', 200);
    await touch('touchMove', 120);
    await touch('touchEnd');
    expect((await player.camera()).x).toBeCloseTo(before.x + 80 / before.zoom);
    await touch('touchStart', 150, 250);
    await touch('touchMove', 125, 275);
    await touch('touchEnd');
    expect((await player.camera()).zoom).toBeCloseTo(before.zoom * 1.5);
  });
});

test('a Hunt is won knowing only the accessible text', async ({ player }) => {
  await player.visit('?mode=hunt&seed=unseen&difficulty=easy', 'dungeon');
  const arrowFor = (word: string) => ARROWS[['north', 'east', 'south', 'west'].indexOf(word)];
  const visited = new Set<string>();
  for (let turn = 0; turn < 200; turn++) {
    const heard = await player.announcement.textContent();
    if (heard.includes('You win')) break;
    visited.add(/You are in room (\d+,\d+)\./.exec(heard)[1]);
    const safe = /(\w+) to \d+,\d+: Safe/.exec(heard);
    if (safe) {
      await player.press(arrowFor(safe[1]));
      continue;
    }
    await player.press('h');
    while (!(await player.button('Do it').isVisible())) await player.press('h');
    const advice = await player.announcement.textContent();
    const dir = arrowFor(/north|east|south|west/.exec(advice)[0]);
    if (/^Hint: Shoot/.test(advice)) await player.press('f', dir, /(\d) rooms?/.exec(advice)?.[1] ?? '1', 'Enter');
    else await player.press(dir);
  }
  expect(visited.size).toBeGreaterThan(3);
  await expect(player.announcement).toContainText('You win the hunt.');
  const spoken = await player.announcement.locator('p').elementHandle();
  await player.press('v');
  await expect.poll(() => spoken.evaluate((paragraph) => paragraph.isConnected)).toBe(false);
  await expect(player.announcement).toContainText('You win the hunt.');
});

test.describe('in battle on a small screen', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test('the par and the foe’s later moves show, and four-digit figures stay in their plates', async ({
    player,
    page,
  }) => {
    await player.start({ mode: 'duel', bout: 12 });
    for (const part of ['.stakes', '.pattern']) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    await player.start({ mode: 'duel', hero: 'Wanderer:9999,9999,9999,9999', foe: 'Troll:9999,9000,9999,9999' });
    for (const figure of await page.locator('.plate b').all()) await expect(figure).toBeInViewport({ ratio: 1 });
    const spills = await page
      .locator('.plate')
      .evaluateAll((plates) =>
        plates.flatMap((plate) =>
          [...plate.querySelectorAll('li')].filter(
            (stat) => stat.getBoundingClientRect().right > plate.getBoundingClientRect().right,
          ),
        ),
      );
    expect(spills).toEqual([]);
  });
});
