import type { Page } from '@playwright/test';
import type { Action } from '../../src/core/rules/actions.ts';
import { foeAt } from '../../src/core/view/view.ts';
import { fightAt } from '../../src/play/fights.ts';
import type { Match } from '../../src/play/match.ts';
import { newMatch } from './games.ts';
import { SEED } from './measure.ts';
import { clickToFrame, importMatch, keysToFrame, type Rig, startFromSettings, toMenu, untilAtRest } from './rig.ts';

export type Size = 'small' | 'large';

const TRIALS = { small: { size: 6, grade: 1 }, large: { size: 9, grade: 2 } };
/** The floor of a Descent on which its features are timed. */
const FLOORS = { small: 1, large: 3 };
const LAST_WITH_DOORS = 2;
/** From north, clockwise. */
const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];

type Moment = (match: Match, next: Action) => boolean;

const atFight: Moment = ({ view }, next) =>
  next.type === 'enter' && Boolean(foeAt(view, next.at)) && fightAt(view, next.at)?.cost != null;

/** A Descent that has followed the hints to a moment on this floor or below, and the action that they give next. */
function runUntil(floor: number, isThere: Moment): { match: Match; next: Action } {
  for (let attempt = 0; attempt < 20; attempt++) {
    const match = newMatch({ mode: 'descent', seed: `${SEED}-${attempt}` });
    while (!match.view.ending) {
      const next = match.advisor.hint().action;
      if (match.view.floor.number >= floor && isThere(match, next)) return { match, next };
      match.play(next);
    }
  }
  throw new Error('No run comes to such a moment.');
}

/** Opens the game, with the cursor on the room of its next action. */
async function openAt(page: Page, rig: Rig, { match, next }: ReturnType<typeof runUntil>): Promise<void> {
  await importMatch(page, rig, match);
  await page.getByRole('application').waitFor();
  if ('at' in next) {
    const { cols, heroes } = match.view;
    const down = Math.floor(next.at / cols) - Math.floor(heroes[0].at / cols);
    const right = (next.at % cols) - (heroes[0].at % cols);
    const way = [...Array(Math.abs(down)).fill(down > 0 ? 2 : 0), ...Array(Math.abs(right)).fill(right > 0 ? 1 : 3)];
    for (const dir of way) await page.keyboard.press(ARROWS[dir]);
  }
  await untilAtRest(page, 'dungeon');
}

/** Milliseconds from a key to the first frame of a scene. */
function keyToScene(page: Page, code: string, scene: string): Promise<number> {
  return page.evaluate(
    async ([key, wanted]) => {
      const { game } = document.querySelector('#stage canvas');
      const start = performance.now();
      document.body.dispatchEvent(new KeyboardEvent('keydown', { code: key, key, bubbles: true }));
      do await new Promise((done) => game.events.once('postrender', done));
      while (!game.scene.isActive(wanted));
      return performance.now() - start;
    },
    [code, scene],
  );
}

/** From entering a monster's room to the battle's first frame, and from running away to the floor's, with motion on. */
export async function battleAndBack(page: Page, rig: Rig): Promise<number> {
  await openAt(page, rig, runUntil(1, atFight));
  const going = await keyToScene(page, 'KeyE', 'battle');
  await untilAtRest(page, 'battle');
  await page.waitForSelector('body[data-scene=battle]', { state: 'attached' });
  return going + (await keyToScene(page, 'Digit5', 'dungeon'));
}

/** Times keys, and fails if the log does not answer them. */
async function answered(page: Page, codes: string[]): Promise<number> {
  const before = await page.getByRole('log').textContent();
  const spent = await keysToFrame(page, [codes]);
  await page.waitForFunction((text) => document.querySelector('[role=log]').textContent !== text, before, {
    timeout: 5000,
  });
  return spent;
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function keeping(page: Page, rig: Rig): Promise<Record<string, number>> {
  await toMenu(page);
  const resuming = await clickToFrame(page, 'Continue', 'dungeon');
  await untilAtRest(page, 'dungeon');
  await toMenu(page);
  await page.getByRole('button', { name: 'Saved games' }).click();
  const button = await page.getByRole('button', { name: 'Back up everything' }).elementHandle();
  const download = page.waitForEvent('download');
  const backup = await timed(() => Promise.all([download, button.evaluate((element) => element.click())]));
  const file = await (await download).path();
  const importing = await rig.withPage(async (other) => {
    await other.goto(rig.ours);
    await other.getByRole('button', { name: 'Saved games' }).click();
    await untilAtRest(other, 'menu');
    return timed(async () => {
      await other.locator('input[type=file]').setInputFiles(file);
      await other.waitForFunction(() => document.body.textContent.includes('It brought 1 game'));
    });
  });
  return { resuming, 'a backup of': backup, 'importing a backup of': importing };
}

/** The features of floors, in milliseconds. `cave` is a game of this size to back up. */
export async function floorsInPage(rig: Rig, size: Size, cave: Match): Promise<Record<string, number>> {
  const timings: Record<string, number> = {};
  const take = async (name: string, measure: (page: Page) => Promise<number>): Promise<void> => {
    timings[`Page: ${name}`] = await rig.withPage(measure, 'reduce');
  };
  const seed = `${SEED}-${size}`;
  await take('starting a trial', (page) =>
    startFromSettings(page, rig, { mode: 'trial', biome: 'mine', ...TRIALS[size], seed }),
  );
  await take('starting a Descent', (page) => startFromSettings(page, rig, { mode: 'descent', seed }));

  const step =
    (type: Action['type']): Moment =>
    ({ view }, next) =>
      next.type === type && !('at' in next && foeAt(view, next.at));
  const deeds: [name: string, Moment, codes: string[], floor?: number][] = [
    ['entering a room of a floor', step('enter'), ['KeyE']],
    ['charting a pit', step('chart'), ['KeyQ']],
    ['a hint on a floor, followed', step('enter'), ['KeyH', 'KeyH', 'KeyG']],
    ['a fight in one press', atFight, ['Digit7']],
    ['descending', ({ view }) => view.choice?.of === 'door', ['Digit1'], Math.min(FLOORS[size], LAST_WITH_DOORS)],
  ];
  for (const [name, moment, codes, floor = FLOORS[size]] of deeds) {
    await take(name, (page) => openAt(page, rig, runUntil(floor, moment)).then(() => answered(page, codes)));
  }
  for (const [game, match] of Object.entries({ 'a Descent': runUntil(FLOORS[size], atFight).match, 'a Hunt': cave })) {
    const kept = await rig.withPage((page) => importMatch(page, rig, match).then(() => keeping(page, rig)), 'reduce');
    for (const [deed, spent] of Object.entries(kept)) timings[`Page: ${deed} ${game}`] = spent;
  }
  return timings;
}
