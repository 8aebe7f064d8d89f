import { fakeGamepad } from './fake-gamepad.ts';
import { hinted, seedWhere } from './plans.ts';
import { expect, test } from './player.ts';

test.beforeEach(({ page }) => page.addInitScript(fakeGamepad));

test('a gamepad reaches every screen', async ({ player, page }) => {
  const [A, B, X, Y, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 2, 3, 9, 12, 13, 14, 15];
  const tap = async (...buttons: number[]) => {
    for (const button of buttons) await page.evaluate((index) => window.tapButton(index), button);
  };
  const given = seedWhere(
    { mode: 'quest', rows: 4, cols: 5, pits: 1, bats: 0 },
    (seeded) => hinted(seeded).length < 45,
  );
  await player.start(given);
  await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
  await tap(X);
  await expect(page.getByRole('region', { name: 'Aim' })).toBeVisible();
  await tap(B);
  for (const action of hinted(given, (twin) => twin.view.battle !== null)) {
    await (action.type === 'move' ? tap([UP, RIGHT, DOWN, LEFT][action.dir]) : tap(Y, Y, A));
  }
  await player.sees('battle');
  await tap(RIGHT);
  await expect(player.button('Guard')).toBeFocused();
  await tap(A);
  await expect(player.log).toContainText(/You raise your guard/);

  const steerTo = async (name: string) => {
    for (let presses = 0; presses < 14; presses++) {
      const step = await player.button(name).evaluate((button) => {
        const [to, from] = [button, document.activeElement].map((element) => element.getBoundingClientRect());
        if (button === document.activeElement) return null;
        return Math.abs(to.y - from.y) > 20 ? 12 + Number(to.y > from.y) : 14 + Number(to.x > from.x);
      });
      if (step === null) return tap(A);
      await tap(step);
    }
    throw new Error(`The pad never reaches ${name}`);
  };
  await tap(START);
  await steerTo('Resign');
  await steerTo('Resign');
  await player.endsWith('Resigned');
  await steerTo('Settings');
  await steerTo('Raise rows');
  await expect(player.field('Rows')).toHaveValue('5');
  await tap(B);
  await player.sees('menu');
  await steerTo('Hunt the Wumpus');
  await player.sees('dungeon');
});

test('a stick that wobbles is one press', async ({ player, page }) => {
  await player.start({ mode: 'slayer', seed: 'stick', rows: 30, cols: 30 });
  await page.evaluate(async () => {
    dispatchEvent(new Event('gamepadconnected'));
    for (let wobbles = 0; wobbles < 12; wobbles++)
      await (wobbles % 2 ? window.tilt(0.68, 0.72) : window.tilt(0.72, 0.68));
  });
  await expect(player.announcement).toContainText('in room 0,1.');
  await page.evaluate(() => window.tilt(0, 0).then(() => window.tilt(0, 1)));
  await expect(player.announcement).toContainText('in room 1,1.');
});

test('a gamepad of no known mapping, whose axes rest at one end, moves nothing by itself', async ({ player, page }) => {
  await page.addInitScript(() => Object.assign(window.pad, { mapping: '', axes: [-1, 0, -1, -1] }));
  await player.start({ mode: 'hunt', seed: 'wide', rows: 40, cols: 40, start: '20,20', walls: 0 });
  const home = await player.camera();
  await page.evaluate(async () => {
    dispatchEvent(new Event('gamepadconnected'));
    for (let polls = 0; polls < 4; polls++) await window.tapButton(16);
  });
  expect(await player.camera()).toEqual(home);
  await expect(player.button('Undo')).toBeDisabled();
  await page.evaluate(() => window.tapButton(13));
  await expect(player.announcement).toContainText('in room 21,20.');
});
