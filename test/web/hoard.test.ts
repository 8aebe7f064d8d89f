import { expect, test } from 'vitest';
import { writeSave } from '../../src/save/file.ts';
import { tellNextCrown } from '../../src/text/crowns.ts';
import { ARRIVAL, LULL } from '../../src/web/play/hoard.ts';
import { crownScenario, FOX, lairRun, OWL, TO_THE_LAST_STAIRS } from '../support/drawn-crowns.ts';
import { drawnRun } from '../support/drawn-floors.ts';
import { Page } from './page.ts';

const DRAGON = 7;

async function pageOf(match, options = {}) {
  const page = await new Page(options).open(new TextEncoder().encode(writeSave(match.record())));
  return Object.assign(page, { hoard: page.game.floor.hoard, worn: () => page.match.view.floor.crowns });
}

async function arriving() {
  const page = await pageOf(drawnRun(crownScenario()).after(TO_THE_LAST_STAIRS));
  page.game.floor.descend();
  return page;
}

test('the hoard opens once, a while after the arrival', async () => {
  const page = await arriving();
  page.clock.wait(ARRIVAL - 1);
  expect(page.hoard.isOpen.value).toBe(false);
  page.clock.wait(1);
  expect(page.hoard.isOpen.value).toBe(true);
  page.hoard.close();
  page.rest().game.floor.act(2, 'chart');
  expect(page.rest().match.actions.at(-1)).toEqual({ type: 'chart', at: 2 });
  expect(page.hoard.isOpen.value).toBe(false);
  expect((await pageOf(lairRun())).hoard.isOpen.value).toBe(false);
});

test('an early press on the board opens it, and no crown is taken until the presses pause', async () => {
  const page = await arriving();
  page.clock.wait(500);
  const played = page.match.actions.length;
  page.game.floor.act(2, 'chart');
  expect(page.hoard.isOpen.value).toBe(true);
  for (let presses = 0; presses < 10; presses++) {
    page.session.attention.press(`key ${presses}`);
    page.hoard.take(0);
    page.clock.wait(LULL - 100);
  }
  expect(page.match.actions).toHaveLength(played);
  page.clock.wait(100);
  page.hoard.take(0);
  expect(page.worn()).toEqual([OWL]);
  expect(page.cues).toContain('crown');
  expect(page.hoard.isOpen.value).toBe(false);
});

test('the outlook is weighed after a move is shown, and not within it', async () => {
  const page = await pageOf(lairRun().after('c02 c08'), { still: true });
  const before = page.hoard.outlook.value;
  page.game.floor.act(6, 'enter');
  expect(page.hoard.outlook.value).toBe(before);
  const { safe, next } = page.rest().hoard.outlook.value;
  expect(safe).toEqual([OWL, FOX]);
  expect(safe).not.toEqual(before.safe);
  expect(tellNextCrown(next)).toBe('You can win with one more crown');
});

test('the dragon’s room offers a safe crown once, and then lets the hero in', async () => {
  const page = await pageOf(lairRun().after('c02 c08 i06'));
  page.game.floor.act(DRAGON, 'enter');
  page.hoard.fight();
  expect([page.hoard.isOpen.value, page.match.view.battle]).toEqual([true, null]);
  page.hoard.close();
  page.rest().game.floor.act(DRAGON, 'enter');
  expect(page.match.view.battle.foe.victory).toBeTruthy();
});

test('a crown too many before the fight is asked about, and so is the fight', async () => {
  const page = await pageOf(lairRun().after('c02 c08 i06'));
  page.game.floor.act(DRAGON, 'enter');
  page.rest().hoard.take(0);
  page.rest().hoard.take(1);
  expect(page.worn()).toEqual([OWL]);
  page.agree().hoard.fight();
  expect(page.worn()).toEqual([OWL, FOX]);
  expect(page.question).toContain('no way of fighting beats the dragon');
});

test('a win is recorded with its crowns, and a loss with none', async () => {
  const won = await pageOf(lairRun().after('c02 c08 i06 u0'));
  for (let turns = 0; turns < 50 && !won.match.view.ending; turns++) won.press(['KeyH', 'KeyH', 'KeyG']);
  const lost = await pageOf(lairRun().after('u0'));
  lost.game.play([{ type: 'resign' }]);
  for (const page of [won, lost]) await page.stored();
  expect(won.session.results.byGame.value).toMatchObject([{ status: 'won', crowns: 1 }]);
  expect(lost.session.results.byGame.value).toMatchObject([{ status: 'lost', crowns: 0 }]);
});
