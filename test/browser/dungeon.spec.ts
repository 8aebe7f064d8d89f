import { PIT } from '../../src/core/rules/scenario.ts';
import { cluesAt } from '../../src/core/view/clues.ts';
import { exitsOf } from '../../src/core/view/options.ts';
import { heroOnTurn } from '../../src/core/view/view.ts';
import { readSave } from '../../src/save/file.ts';
import { place } from '../../src/text/words.ts';
import { hinted, seedWhere, twinOf, walkInto } from './plans.ts';
import { ARROWS, expect, test } from './player.ts';

const HUNT = { mode: 'hunt', seed: 'misty-otter' };
const OPEN = {
  mode: 'hunt',
  seed: 'open',
  rows: 12,
  cols: 12,
  walls: 0,
  tunnels: 'off',
  pits: 0,
  bats: 0,
  start: '0,0',
};
const EASTWARD = { type: 'move', dir: 1 } as const;
const WESTWARD = { type: 'move', dir: 3 } as const;
const CLEAR_ROW = seedWhere(OPEN, (seeded) =>
  twinOf(seeded)
    .record()
    .scenario.hazards.subarray(0, 24)
    .every((cell) => !cell),
);

test('an invalid click changes nothing and says so', async ({ player }) => {
  await player.start(CLEAR_ROW);
  await player.click(15);
  await expect(player.log).toContainText('You cannot go there');
  await player.press('ArrowUp');
  await expect(player.log).toContainText('There is a wall that way.');
  await player.isInTwinsRoom();
  await expect(player.button('Undo')).toBeDisabled();
});

test('one click walks to any visited room, or to any room beside one', async ({ player }) => {
  await player.start(CLEAR_ROW);
  await player.press('d', 'd', 'd');
  await player.click(0);
  await expect(player.announcement).toContainText('in room 0,0.');
  await player.click(15);
  await expect(player.announcement).toContainText('in room 1,3.');
  await player.press('z');
  await expect(player.announcement).toContainText('in room 0,0.');
});

test('a held key stops at the first unvisited room', async ({ player, page }) => {
  await player.start(CLEAR_ROW);
  await player.play([EASTWARD, EASTWARD, EASTWARD, WESTWARD, WESTWARD, WESTWARD]);
  for (let repeats = 0; repeats < 8; repeats++) await page.keyboard.down('ArrowRight');
  await expect(player.announcement).toContainText('in room 0,3.');
});

test('a shot is previewed, and can be cancelled', async ({ player, page }) => {
  await player.start(CLEAR_ROW);
  await player.press('f', 'ArrowRight');
  const aim = page.getByRole('region', { name: 'Aim' });
  await expect(aim).toContainText('1 room east: the arrow comes down in room 0,1.');
  await player.press('3');
  await expect(aim).toContainText('3 rooms east: the way is unknown past room 0,1.');
  await player.press('Escape');
  await expect(aim).toBeHidden();
  await expect(player.announcement).toContainText('Arrows: 3.');
});

test('a million cells open, and a wrapped cave scrolls with no edge', async ({ player, page }) => {
  await player.start({ mode: 'quest', seed: 'vast', rows: 1000, cols: 1000, wrap: 'on', fair: 'off', start: '0,0' });
  await expect(player.log).toContainText('This cave is wild');
  const home = await player.camera();
  await player.press('Shift+ArrowLeft', 'Shift+ArrowLeft');
  expect((await player.camera()).x).toBe(home.x - 384);
  const tiles = await page.evaluate(() => {
    const { layer } = document
      .querySelector('#stage canvas')
      .game.scene.getScene('dungeon')
      .children.list.find((child) => child.layer);
    return { all: layer.width * layer.height, drawn: layer.data.flat().filter(({ index }) => index >= 0).length };
  });
  expect(tiles.all).toBeLessThan(1000);
  expect(tiles.drawn).toBeGreaterThan(1);
});

test('a hint points at the clues, then gives the move, and following hints wins', async ({ player, page }) => {
  const given = { ...HUNT, difficulty: 'easy' };
  await player.start(given);
  const hint = page.getByRole('region', { name: 'Hint' });
  await player.press('h');
  await expect(hint).not.toContainText(/Go (north|east|south|west)/);
  await player.press('h');
  await expect(hint).toContainText(/Go (north|east|south|west).*because/);
  await player.press('v');
  await player.isInTwinsRoom();
  await player.press('g');
  for (let left = hinted(given).length; left > 0; left--) await player.press('h', 'h', 'g');
  await player.endsWith('The Wumpus is slain');
  await expect(page.getByText(/Assisted: \d+ hints/)).toBeVisible();
});

test('notes come in three levels, and only what they show is asked about', async ({ player, page }) => {
  const besideProvenPit = (twin) =>
    exitsOf(twin.view, heroOnTurn(twin.view).at).find(({ room }) => twin.advisor.note(room, 'full').certain === PIT);
  const given = seedWhere(
    HUNT,
    (seeded) => hinted(seeded, besideProvenPit).length < Math.min(15, hinted(seeded).length),
  );
  await player.start(given);
  await player.play(hinted(given, besideProvenPit));
  const { dir, room } = besideProvenPit(player.twin);
  const exit = `to ${place(player.twin.view, room)}: `;
  const choose = async (level) => {
    await player.inMenu('Options');
    await page.getByRole('radio', { name: level }).check();
    await player.press('Escape', 'v');
  };
  await expect(player.announcement).toContainText(`${exit}Pit?`);
  await choose('Off');
  await expect(player.announcement).toContainText(`${exit}unvisited`);
  await choose('Full');
  await expect(player.announcement).toContainText(new RegExp(`${exit}Pit[^?]`));
  await player.press(ARROWS[dir]);
  await expect(page.getByRole('dialog')).toContainText(`Room ${place(player.twin.view, room)} holds a pit.`);
  await player.press('Enter');
  await player.isInTwinsRoom();
  await choose('Plain');
  await player.press(ARROWS[dir]);
  await player.endsWith('Lost to the pit');
});

test('a room is marked by right-click or in marking mode, explained on hover, and asked about', async ({
  player,
  page,
}) => {
  await player.start(CLEAR_ROW);
  await player.click(1, 'right');
  await player.press('m', 'ArrowDown', 'ArrowDown', 'm');
  await expect(player.announcement).toContainText(
    'east to 0,1: Safe, marked deadly; south to 1,0: Safe, marked doubtful',
  );
  const { x, y } = await player.pointOf(12);
  await page.mouse.move(x, y);
  await expect(page.locator('.tip')).toContainText(/Room 1,0.*Safe: the clues rule out.*Your mark: doubtful/);
  await player.press('ArrowRight');
  await expect(page.getByRole('dialog')).toContainText('Room 0,1 is marked as deadly.');
  await player.button('Walk in').click();
  await expect(player.announcement).toContainText('in room 0,1.');
});

test('Explore walks the plainly safe rooms until it must stop', async ({ player }) => {
  await player.start(HUNT);
  const { twin } = player;
  for (let moves = twin.advisor.exploration(); moves; moves = twin.advisor.exploration()) {
    for (const dir of moves) twin.play({ type: 'move', dir });
    if (cluesAt(twin.view, heroOnTurn(twin.view).at).some(({ kind, count }) => kind === 'stench' && count)) break;
  }
  expect(twin.actions.length).toBeGreaterThan(3);
  await player.press('e');
  await expect(player.log).toContainText(/stench|Time to think/);
  await player.isInTwinsRoom();
  expect(readSave(await player.exported()).match.actions).toHaveLength(twin.actions.length);
});

test('undo works in play and from Game Over', async ({ player }) => {
  await player.start(HUNT);
  await player.play(walkInto(HUNT, PIT));
  await player.button('Undo').click();
  player.twin.undo();
  await player.sees('dungeon');
  await player.isInTwinsRoom();
  await player.press('z');
  player.twin.undo();
  await player.isInTwinsRoom();
});

test('Ctrl-click marks a room rather than entering it', async ({ player, page }) => {
  await player.start(CLEAR_ROW);
  await page.keyboard.down('Control');
  await player.click(1);
  await expect(player.announcement).toContainText(/in room 0,0\..*east to 0,1: Safe, marked deadly/);
});

test('while aiming, Enter presses a button that was given the focus, and otherwise fires', async ({ player, page }) => {
  await player.start(CLEAR_ROW);
  await player.press('f', 'ArrowRight');
  await player.tabTo('Menu');
  await player.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Paused');
  await player.press('Escape', 'ArrowDown', 'Enter');
  await expect(player.log).toContainText('You shoot 1 room south. A miss. 2 arrows left.');
});

test('zoomed out on a wrapped cave, every copy has the hero', async ({ player, page }) => {
  await player.start({ mode: 'hunt', seed: 'round', rows: 6, cols: 6, wrap: 'on' });
  await player.press(...Array(6).fill('Minus'));
  const { x, y, zoom } = await player.camera();
  const tokens = await page.evaluate(() =>
    document
      .querySelector('#stage canvas')
      .game.scene.getScene('dungeon')
      .children.list.filter(({ visible, frame }) => visible && frame?.name === 'token-knight')
      .map((token) => [token.x, token.y]),
  );
  const inSight = tokens.filter(([left, top]) => Math.abs(left - x) * zoom < 640 && Math.abs(top - y) * zoom < 360);
  expect(inSight.length).toBeGreaterThanOrEqual(Math.floor(1280 / zoom / 576) * Math.floor(720 / zoom / 576));
  expect(new Set(inSight.map((point) => String(point.map((at) => (at + 5760) % 576)))).size).toBe(1);
  expect(inSight.length).toBeGreaterThan(4);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a long press marks a room', async ({ player, page, context }) => {
    await player.start(CLEAR_ROW);
    const devtools = await context.newCDPSession(page);
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [await player.pointOf(1)] });
    await expect(player.log).toContainText('Room 0,1 is marked deadly.');
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await player.camera();
    await expect(player.button('Undo')).toBeDisabled();
  });
});
