import { expect, test } from 'vitest';
import { writeSave } from '../../src/save/file.ts';
import { LULL } from '../../src/web/play/hoard.ts';
import { followAdvice } from '../../src/web/play/turns.ts';
import { crownScenario, FOX, lairRun, OWL, openHoardScenario, TO_THE_LAST_STAIRS } from '../support/drawn-crowns.ts';
import { drawnRun } from '../support/drawn-floors.ts';
import { Page } from './page.ts';

const [BRAZIER, DRAGON] = [6, 7];

async function pageOf(match, options = {}) {
  const page = await new Page(options).open(new TextEncoder().encode(writeSave(match.record())));
  return Object.assign(page, { hoard: page.game.floor.hoard, worn: () => page.match.view.floor.crowns });
}

test('the arrival brings a tip and leaves the board free', async () => {
  const page = await pageOf(drawnRun(crownScenario()).after(TO_THE_LAST_STAIRS));
  while (page.game.teacher.showsRule) page.game.teacher.dismiss();
  page.game.floor.descend();
  expect(page.rest().game.teacher.teaching.value.text).toContain('lets you take one crown');
  page.game.floor.act(2, 'chart');
  expect(page.rest().match.actions.at(-1)).toEqual({ type: 'chart', at: 2 });
  expect(page.hoard.isOpen.value).toBe(false);
});

test('a brazier opens the hoard for one crown, and so does a reload at that moment', async () => {
  const page = await pageOf(lairRun());
  page.game.floor.act(BRAZIER, 'enter');
  expect(page.rest().hoard.isOpen.value).toBe(true);
  expect((await pageOf(page.match)).hoard.isOpen.value).toBe(true);
  page.rest().hoard.take(0);
  expect(page.cues).toContain('crown');
  expect(page.rest().hoard.isOpen.value).toBe(false);
  page.hoard.take(1);
  expect(page.worn()).toEqual([OWL]);
  expect((await pageOf(page.match)).hoard.isOpen.value).toBe(false);
});

test.each([
  ['a room', ({ floor }) => floor.act(2, 'chart')],
  ['a fight', ({ floor }) => floor.fightOut(10)],
  ['Chart all', ({ floor }) => floor.chartAll()],
  ['a crown', ({ floor }) => floor.hoard.take(0)],
  [
    'Follow',
    (game) => {
      game.hint();
      game.hint();
      followAdvice(game);
    },
  ],
])('hasty presses of %s do not run past a fresh brazier', async (_, press) => {
  const page = await pageOf(lairRun());
  page.game.floor.act(BRAZIER, 'enter');
  for (let presses = 0; presses < 5; presses++) {
    page.session.attention.press(`key ${presses}`);
    press(page.game);
    page.clock.wait(LULL - 100);
  }
  expect(page.match.actions.at(-1)).toEqual({ type: 'enter', at: BRAZIER });
  page.clock.wait(100);
  page.hoard.take(0);
  expect(page.worn()).toEqual([OWL]);
});

test('an offer that was left can be taken up until the next move', async () => {
  const [back, gone] = [await pageOf(lairRun().after('i06')), await pageOf(lairRun().after('i06'))];
  for (const page of [back, gone]) page.rest().hoard.close();
  gone.game.floor.act(2, 'chart');
  for (const page of [back, gone]) {
    page.rest().hoard.open();
    page.hoard.take(1);
  }
  expect([back.worn(), gone.worn()]).toEqual([[FOX], []]);
});

test('a crown’s own key does not wait for a pause', async () => {
  const page = await pageOf(lairRun());
  page.game.floor.act(BRAZIER, 'enter');
  page.game.interrupt();
  page.session.attention.press('Digit1');
  expect(page.hoard.isHeld.value).toBe(true);
  page.hoard.take(0, true);
  expect(page.worn()).toEqual([OWL]);
});

test('an offer that was left does not come back after a drink', async () => {
  const page = await pageOf(lairRun().after('i06'));
  page.rest().hoard.close();
  page.game.play([{ type: 'potion' }]);
  expect(page.rest().match.actions.at(-1)).toEqual({ type: 'potion' });
  page.game.floor.act(DRAGON, 'enter');
  expect([page.hoard.isOpen.value, page.match.view.battle?.foe.name]).toEqual([false, 'Dragon']);
});

test('a sealed hoard stays shut at a brazier', async () => {
  const page = await pageOf(lairRun().after('i02'));
  page.game.floor.act(BRAZIER, 'enter');
  expect(page.rest().match.actions.at(-1)).toEqual({ type: 'enter', at: BRAZIER });
  expect(page.hoard.isOpen.value).toBe(false);
});

test('the dragon’s room offers no crown', async () => {
  const page = await pageOf(lairRun().after('c02 c08 i04 i06'));
  page.rest().hoard.close();
  page.game.floor.act(DRAGON, 'enter');
  expect(page.match.view.battle.foe.victory).toBeTruthy();
});

test('a hoard that is always open waits to be asked', async () => {
  const page = await pageOf(lairRun(openHoardScenario()).after('i06'));
  expect(page.rest().hoard.isOpen.value).toBe(false);
  page.hoard.open();
  page.hoard.take(0);
  expect(page.worn()).toEqual([OWL]);
});

test('a win is recorded with its crowns, and a loss with none', async () => {
  const won = await pageOf(lairRun().after('c02 c08 i04 i06 i10 hh i11 u0'));
  for (let turns = 0; turns < 50 && !won.match.view.ending; turns++) won.press(['KeyH', 'KeyH', 'KeyG']);
  const lost = await pageOf(lairRun().after('i06 u0'));
  lost.game.play([{ type: 'resign' }]);
  for (const page of [won, lost]) await page.stored();
  expect(won.session.results.byGame.value).toMatchObject([{ status: 'won', crowns: 1 }]);
  expect(lost.session.results.byGame.value).toMatchObject([{ status: 'lost', crowns: 0 }]);
});
