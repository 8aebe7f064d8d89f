import { createCanvas, loadImage } from '@napi-rs/canvas';
import type { Page } from '@playwright/test';
import { isRoom } from '../../src/core/cave/grid.ts';
import type { Action } from '../../src/core/rules/actions.ts';
import { cluesAt } from '../../src/core/view/clues.ts';
import {
  areStairsWon,
  foeRooms,
  isCharted,
  isFoothold,
  isHidden,
  isJoined,
  roomsOf,
  shownClues,
} from '../../src/core/view/floor.ts';
import { foeAt } from '../../src/core/view/view.ts';
import { fightAt, fightOut } from '../../src/play/fights.ts';
import type { Match } from '../../src/play/match.ts';
import { readSave, writeSave } from '../../src/save/file.ts';
import { writeReplay } from '../../src/save/link.ts';
import { stakedRun } from '../support/drawn-floors.ts';
import { type Given, hinted, twinOf } from './plans.ts';
import { expect, type Player, test } from './player.ts';
import { runUntil } from './runs.ts';
import { cellsShowing } from './sprites.ts';

const TRIAL = { mode: 'trial', biome: 'crystal', size: 9, grade: 1, seed: 'board' };
const DESCENT = { mode: 'descent', seed: 'board' };

async function pixelsOf(page: Page) {
  const picture = await loadImage(await page.screenshot({ scale: 'css' }));
  const pen = createCanvas(picture.width, picture.height).getContext('2d');
  pen.drawImage(picture, 0, 0);
  return pen;
}

async function openWhen(player: Player, given: Given, stop: (twin: Match) => boolean) {
  const twin = twinOf(given);
  for (const action of hinted(given, stop)) twin.play(action);
  await player.open(Buffer.from(writeSave(twin.record())));
  await player.page.waitForSelector('body.drawn');
}

function beatableFoe({ view }: Match): number | undefined {
  const isBeatable = (room: number) => isJoined(view, room) && fightAt(view, room).cost !== null;
  return view.battle || view.choice ? undefined : foeRooms(view).find(isBeatable);
}

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, deviceScaleFactor: 2 });

  test('the largest floor is seen whole, with pale visited rooms and black pits', async ({ player, page }) => {
    await openWhen(player, TRIAL, ({ view }) => roomsOf(view).filter((room) => isCharted(view, room)).length >= 3);
    const { view } = player.twin;
    const [first, { zoom }] = [await player.pointOf(0), await player.camera()];
    expect(zoom * 96).toBeGreaterThan(36);
    const pen = await pixelsOf(page);
    for (const room of roomsOf(view)) {
      const [x, y] = [first.x + (room % 9) * 96 * zoom, first.y + Math.floor(room / 9) * 96 * zoom];
      const red = (right: number, down: number) => pen.getImageData(x + right * zoom, y + down * zoom, 1, 1).data[0];
      expect(await page.evaluate((at) => document.elementFromPoint(...at)?.tagName, [x, y])).toBe('CANVAS');
      if (isCharted(view, room)) expect(red(0, 12), `pit ${room}`).toBeLessThan(20);
      else if (isFoothold(view, room)) expect(red(-16, -34), `visited ${room}`).toBeGreaterThan(150);
      else if (isHidden(view, room)) expect(red(-16, -34), `hidden ${room}`).toBeLessThan(135);
    }
  });

  test('a first tap on a cost only points at the monster, and a second fights it out', async ({ player, page }) => {
    await openWhen(player, DESCENT, (twin) => beatableFoe(twin) !== undefined);
    const room = beatableFoe(player.twin);
    const [{ x, y }, { zoom }] = [await player.pointOf(room), await player.camera()];
    await page.touchscreen.tap(x, y + 31 * zoom);
    expect(await cellsShowing(player, 'pill-ready')).toEqual([room]);
    expect(await cellsShowing(player, 'visited')).not.toContain(room);
    await page.touchscreen.tap(x, y + 31 * zoom);
    fightOut(player.twin, room);
    const { view } = player.twin;
    await expect
      .poll(() => cellsShowing(player, 'visited'))
      .toEqual(roomsOf(view).filter((at) => isFoothold(view, at)));
    expect(isFoothold(view, room)).toBe(true);
  });
});

test('a first click on a pool’s number points at the pool, and plays nothing', async ({ player, page }) => {
  await player.start({ ...TRIAL, biome: 'grotto' });
  await page.waitForSelector('body.drawn');
  const { view } = player.twin;
  const pool = shownClues(view).find(({ kind, at }) => kind === 'pool' && isHidden(view, at));
  const [{ x, y }, { zoom }] = [await player.pointOf(pool.at), await player.camera()];
  await page.mouse.click(x + 25 * zoom, y - 24 * zoom);
  await expect(player.log).toContainText('This pool holds');
  expect(await cellsShowing(player, 'counted')).toEqual(pool.rooms.toSorted((a, b) => a - b));
  expect(readSave(await player.exported()).match.actions).toEqual([]);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test('one tap plays the room of a pool’s number, once the first such tap has said so', async ({ player, page }) => {
    const tapNumber = async (seed: string) => {
      await player.start({ ...TRIAL, biome: 'grotto', seed });
      await page.waitForSelector('body.drawn');
      const { view } = player.twin;
      const { at } = shownClues(view).find(({ kind, at }) => kind === 'pool' && isHidden(view, at));
      await player
        .button(/^Chart/)
        .first()
        .tap();
      const [{ x, y }, { zoom }] = [await player.pointOf(at), await player.camera()];
      await page.touchscreen.tap(x + 25 * zoom, y - 24 * zoom);
      return at;
    };
    const played = async () => readSave(await player.exported()).match.actions;
    await tapNumber('board');
    await expect(player.log).toContainText('From now on, one tap will.');
    expect(await played()).toEqual([]);
    const at = await tapNumber('another');
    expect(await played()).toMatchObject([{ type: 'chart', at }]);
  });
});

test('nothing joins a pair across the floor, and pointing at one frames the other', async ({ player, page }) => {
  const { match, file } = runUntil(DESCENT, ({ floor }) => floor.number === 2);
  const pair = foeRooms(match.view).filter((room) => foeAt(match.view, room).role === 'paired');
  await player.open(file);
  await page.waitForSelector('body.drawn');
  expect(await cellsShowing(player, 'ring-paired')).toEqual(pair.toSorted((a, b) => a - b));
  expect(await cellsShowing(player, 'partner')).toEqual([]);
  const { x, y } = await player.pointOf(pair[0]);
  await page.mouse.move(x, y);
  await expect.poll(() => cellsShowing(player, 'partner')).toEqual([pair[1]]);
});

test('a replay steps a sentry and its eyes away, and back', async ({ player, page }) => {
  player.twin = stakedRun().after('i05 c02');
  await player.visit(`#replay=${writeReplay(player.twin.record())}`, 'dungeon');
  await page.waitForSelector('body.drawn');
  const shown = async () => [await cellsShowing(player, 'charm-unknown'), await cellsShowing(player, 'watched')];
  await page.getByRole('slider').fill('2');
  await expect.poll(shown).toEqual([[], []]);
  await player.button('Back').click();
  await expect.poll(shown).toEqual([[1], [2]]);
  await player.button('Back').click();
  await expect.poll(shown).toEqual([[1], [2, 5]]);
});

test('pointing at a clue tints the rooms that it counts', async ({ player, page }) => {
  await player.start(TRIAL);
  await page.waitForSelector('body.drawn');
  const { view } = player.twin;
  const [clue] = roomsOf(view).flatMap((room) => cluesAt(view, room).filter(({ count }) => count > 0));
  const { x, y } = await player.pointOf(clue.at);
  await page.mouse.move(x, y);
  expect(await cellsShowing(player, 'counted')).toEqual(clue.rooms);
  expect(await cellsShowing(player, 'rock')).toEqual([...view.cells.keys()].filter((cell) => !isRoom(view, cell)));
  await page.mouse.move(1, 1);
  expect(await cellsShowing(player, 'counted')).toEqual([]);
});

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('no click is lost to an animation, and the board then rests on the true picture', async ({ player, page }) => {
    await player.start(TRIAL);
    await page.waitForSelector('body.drawn');
    const [first, { zoom }] = [await player.pointOf(0), await player.camera()];
    for (const action of hinted(TRIAL).slice(0, 20) as (Action & { at: number })[]) {
      const [x, y] = [first.x + (action.at % 9) * 96 * zoom, first.y + Math.floor(action.at / 9) * 96 * zoom];
      await page.mouse.click(x, y, { button: action.type === 'chart' ? 'right' : 'left' });
      player.twin.play(action);
    }
    const { view } = player.twin;
    const where = (holds: (room: number) => boolean) => roomsOf(view).filter(holds);
    expect(await cellsShowing(player, 'visited')).toEqual(where((room) => isFoothold(view, room)));
    expect(await cellsShowing(player, 'pit')).toEqual(where((room) => isCharted(view, room)));
    expect(await cellsShowing(player, 'joined')).toEqual(
      where((room) => !isFoothold(view, room) && !isCharted(view, room) && isJoined(view, room)),
    );
  });
});

test('a cave fetches nothing of floors, and a Descent those behind its doors once the stairs are won', async ({
  player,
  page,
}) => {
  const fetched = new Set<string>();
  page.on('request', (request) => fetched.add(request.url().replace(/^.*\/|-[\w-]{8}\.\w+$/g, '')));
  await player.start({ mode: 'quest', seed: 'board' });
  await page.waitForSelector('body.drawn');
  expect([...fetched]).toContain('tiles');
  expect([...fetched]).not.toContain('marks');
  await player.start(DESCENT);
  const { biome, doors } = player.twin.view.floor;
  const below = doors.map((door) => door.biome);
  await page.waitForSelector('body.drawn');
  expect([biome, ...below].filter((name) => fetched.has(name))).toEqual([biome]);
  await player.open(runUntil(DESCENT, areStairsWon).file);
  await expect.poll(() => [...fetched]).toEqual(expect.arrayContaining(below));
  expect([...fetched]).not.toContain('lair');
});

test('a pinch on a trackpad zooms a cave as far as the fingers spread', async ({ player, page }) => {
  await player.start({ mode: 'quest', seed: 'board' });
  await page.waitForSelector('body.drawn');
  const before = await player.camera();
  await page.mouse.move(640, 360);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -100 * Math.log(1.2));
  await expect.poll(async () => (await player.camera()).zoom / before.zoom).toBeCloseTo(1.2, 1);
});
