import type { Page } from '@playwright/test';
import { BIOMES } from '../../src/content/biomes.ts';
import { TRIALS } from '../../src/content/trials.ts';
import { rowCol } from '../../src/core/cave/grid.ts';
import { heroOnTurn } from '../../src/core/view/view.ts';
import type { Match } from '../../src/play/match.ts';
import { writeSave } from '../../src/save/file.ts';
import { rulesOn } from '../../src/text/floor-rules.ts';
import { violationsOn } from './axe.ts';
import { fakeGamepad } from './fake-gamepad.ts';
import { twinOf } from './plans.ts';
import { ARROWS, expect, type Player, test } from './player.ts';

const TRIAL = { mode: 'trial', trial: 1 };

/** The directions that take a cursor from one cell to another. */
function wayBetween({ view }: Match, from: number, to: number): number[] {
  const [down, right] = [0, 1].map((axis) => rowCol(view, to)[axis] - rowCol(view, from)[axis]);
  return [...Array(Math.abs(down)).fill(down > 0 ? 2 : 0), ...Array(Math.abs(right)).fill(right > 0 ? 1 : 3)];
}

/** Has `use` make each move of the twin's hints, none of which the page is asked for. */
async function solve(player: Player, use: (type: string, at: number, from: number) => Promise<void>) {
  const { twin } = player;
  for (let from = heroOnTurn(twin.view).at; !twin.view.ending; ) {
    const { action } = twin.advisor.hint();
    twin.play(action);
    await use(action.type, action.at, from);
    from = action.at;
  }
  await player.endsWith('Solved');
  await expect(player.page.getByRole('list', { name: 'What makes it perfect' })).toContainText('No slip');
}

async function fingersOn(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  return (type: string, ...touchPoints: { x: number; y: number }[]) =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: touchPoints.map((point, id) => ({ ...point, id })),
    });
}

test('a trial is solved by mouse, with undo, redo and a reload on the way', async ({ player, page }) => {
  await player.start(TRIAL);
  await expect(page.getByRole('region', { name: 'A new clue' })).toContainText('Draft');
  await player.button('Got it').click();
  await solve(player, async (type, at) => {
    await player.click(at, type === 'chart' ? 'right' : 'left');
    if (player.twin.actions.length > 1) return;
    const told = `room ${rowCol(player.twin.view, at)}`;
    await expect(player.log).toContainText(told);
    await player.press('Control+z');
    await expect(player.log).toContainText('You take back');
    await player.button('Redo').click();
    await expect(player.button('Redo')).toBeDisabled();
    await page.reload();
    await player.sees('dungeon');
    await expect(player.log).toContainText(told);
    await expect(page.getByRole('region', { name: 'A new clue' })).toHaveCount(0);
  });
});

test('a trial is solved by keyboard, and a screen reader hears every room and result', async ({ player, page }) => {
  await player.start(TRIAL);
  await expect(player.announcement).toContainText(/Pits left \d+ of \d+\. You stand at/);
  await expect(page.getByRole('application')).toBeFocused();
  await player.press('v');
  await expect(player.announcement).toContainText(/counts \d rooms: .*Passages lead/);
  await solve(player, async (type, at, from) => {
    const { view } = player.twin;
    const place = rowCol(view, at).join();
    await player.press(...wayBetween(player.twin, from, at).map((dir) => ARROWS[dir]));
    await expect(player.announcement).toContainText(`${place}: hidden`);
    await player.press(type === 'chart' ? 'q' : 'Enter');
    await expect(player.announcement).toContainText(`${type === 'chart' ? 'chart a pit in' : 'enter'} room ${place}`);
  });
  await expect(player.announcement).toContainText('Every pit is charted');
});

test('a gamepad solves a den', async ({ player, page }) => {
  const [A, X, LEFT_TRIGGER, PAD] = [0, 2, 6, [12, 15, 13, 14]];
  await page.addInitScript(fakeGamepad);
  await player.start({ mode: 'trial', trial: 26 });
  expect(player.twin.view.wumpus).toBe('alive');
  await solve(player, async (type, at, from) => {
    const deed = { enter: [A], chart: [X], shoot: [LEFT_TRIGGER, LEFT_TRIGGER, LEFT_TRIGGER, A] }[type];
    const buttons = [...wayBetween(player.twin, from, at).map((dir) => PAD[dir]), ...deed];
    await page.evaluate(async (indices) => {
      for (const index of indices) await window.tapButton(index);
    }, buttons);
  });
});

test('a screen reader hears a monster, and every round of a battle on a floor', async ({ player }) => {
  const run = twinOf({ mode: 'descent', seed: 'heard' });
  while (!run.view.battle) run.play(run.advisor.hint().action);
  const room = heroOnTurn(run.view).at;
  run.stepBack();
  await player.open(Buffer.from(writeSave(run.record())));
  const { twin } = player;
  await player.press(...wayBetween(twin, heroOnTurn(twin.view).at, room).map((dir) => ARROWS[dir]));
  await expect(player.announcement).toContainText(/within reach\..* (Costs|Would cost) /);
  await player.press('e');
  twin.play({ type: 'enter', at: room });
  await player.sees('battle');
  while (twin.view.battle) {
    const figures = `Your health ${heroOnTurn(twin.view).health}, the foe’s ${twin.view.battle.foeHealth}.`;
    await expect(player.announcement).toContainText(figures);
    await expect(player.announcement).toContainText(/Hit: deal \d+, take \d+/);
    await player.play([twin.advisor.hint().action]);
  }
  await expect(player.announcement).toContainText('is defeated!');
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('a trial is solved by touch, charting by a long press and by the switch', async ({ player, page }) => {
    await player.start(TRIAL);
    const touch = await fingersOn(page);
    let charted = 0;
    await solve(player, async (type, at) => {
      const point = await player.pointOf(at);
      if (type === 'chart' && charted++ === 0) {
        await touch('touchStart', point);
        await expect(player.log).toContainText('You chart a pit');
        await touch('touchEnd');
        return;
      }
      await player.button(type === 'chart' ? 'Chart' : 'Enter').tap();
      await page.touchscreen.tap(point.x, point.y);
    });
    expect(charted).toBeGreaterThan(1);
  });

  test('a 9×9 den and all its controls fit, and a hint does not move the board', async ({ player, page }) => {
    await player.start({ mode: 'trial', biome: 'den', size: 9, grade: 1, seed: 'fits' });
    const corners = async () => [await player.pointOf(0), await player.pointOf(80)];
    const [first, last] = await corners();
    expect((last.x - first.x) / 8).toBeGreaterThan(36);
    await player.button('Hint').tap();
    for (const name of ['Enter', 'Shoot', 'Undo', 'Menu', 'Show me']) {
      await expect(player.button(name)).toBeInViewport({ ratio: 1 });
    }
    expect(await corners()).toEqual([first, last]);
    expect(await violationsOn(page)).toEqual([]);
  });

  test('a pinch zooms a cave, and moves nobody', async ({ player, page }) => {
    await player.start({ mode: 'hunt', seed: 'pinch' });
    const touch = await fingersOn(page);
    const { x, y, width, height } = await page.locator('.free-area').boundingBox();
    const apart = (gap: number) => [-gap, gap].map((side) => ({ x: x + width / 2 + side, y: y + height / 2 }));
    const before = await player.camera();
    await touch('touchStart', ...apart(40));
    for (const gap of [50, 60, 70]) await touch('touchMove', ...apart(gap));
    await touch('touchEnd');
    await expect.poll(async () => (await player.camera()).zoom).toBeGreaterThan(before.zoom * 1.3);
    await expect(player.button('Undo')).toBeDisabled();
  });
});

test('the first trial offers Chart all only once a pit has been charted by hand', async ({ player }) => {
  await player.start({ mode: 'trial', trial: 1 });
  await expect(player.button('Hint')).toBeVisible();
  await expect(player.button(/Chart all/)).toHaveCount(0);
  await player.click(player.twin.advisor.hint().action.at, 'right');
  await player.button(/Chart all/).click();
  await player.endsWith('Solved');
});

for (const biome of BIOMES) {
  test(`a small phone shows the longest lead of the ${biome} trials whole, over each new rule`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    const [longest] = TRIALS.filter((trial) => trial.biome === biome).sort((a, b) => b.lead.length - a.lead.length);
    await player.start({ mode: 'trial', trial: TRIALS.indexOf(longest) + 1 });
    await expect(page.getByRole('heading', { level: 1 })).toContainText(longest.name);
    for (const rule of rulesOn(player.twin.view)) {
      const note = page.locator(`.note:has(.of-${rule})`);
      await expect(note.getByText(longest.lead)).toBeInViewport({ ratio: 1 });
      await expect(note.getByRole('listitem')).toBeInViewport({ ratio: 0.99 });
      await player.press('Escape');
    }
  });
}

test('a small phone shows that a run is the daily', async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await player.visit();
  await player.button(/^Daily Descent/).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Daily, floor 1');
});
