import { expect, test } from 'vitest';
import { planClues } from '../../src/core/rules/scenario.ts';
import { writeSave } from '../../src/save/file.ts';
import { afterEvent, snapshotOf } from '../../src/web/play/snapshot.ts';
import { listen } from '../../src/web/play/telling.ts';
import { drawnRun } from '../support/drawn-floors.ts';
import { OGRE, RAT, waryRun, waryScenario } from '../support/drawn-sneaks.ts';
import { Page } from './page.ts';

const open = (game = waryRun()) => new Page().open(new TextEncoder().encode(writeSave(game.record())));

test('a monster that the mouse only crosses does not take the card, but one that it rests on does', async () => {
  const { game, clock } = await open();
  const { floor } = game;
  floor.hover(RAT);
  expect(floor.studied.value).toBe(RAT);
  for (const room of [OGRE, OGRE, OGRE, null]) {
    floor.hover(room);
    clock.wait(100);
  }
  clock.wait(1000);
  expect(floor.studied.value).toBe(RAT);
  floor.hover(OGRE);
  expect([floor.studied.value, floor.meant]).toEqual([RAT, OGRE]);
  clock.wait(200);
  expect(floor.studied.value).toBe(OGRE);
});

test('a double click on the price does not sneak, nor do two presses with a look elsewhere between', async () => {
  const page = await open();
  const { floor } = page.game;
  const press = (gap: number) => {
    page.clock.wait(gap);
    page.session.attention.press({ x: 0, y: 0, finger: false });
    floor.pressSneak(RAT);
    return page.match.view.floor.sneaked.length > 0;
  };
  expect([press(2000), press(120)]).toEqual([false, false]);
  floor.hover(OGRE);
  expect([press(2000), press(2000)]).toEqual([false, true]);
});

test('sneaking and cornering are heard, and told to a screen reader', async () => {
  const page = await open();
  const said: string[] = [];
  listen(page.game, (text) => said.push(text));
  page.game.floor.putCursor(RAT);
  expect(said.at(-1)).toContain('Sneaking past costs 2 Focus');
  page.press(['KeyK']);
  expect(said.at(-1)).toContain('You sneak past the Rat for 2 Focus.');
  page.game.play([{ type: 'chart', at: 2 }]);
  page.rest().press(['KeyQ']);
  expect(said.at(-1)).toContain('The Rat is cornered.');
  expect(page.cues).toEqual(expect.arrayContaining(['sneak', 'corner']));
});

test('the panels lose the Focus as the sneak is shown', () => {
  const game = waryRun();
  const before = snapshotOf(game.view);
  const after = game.do('b01').reduce(afterEvent, before);
  expect([before, after].map(({ heroes }) => heroes[0].focus)).toEqual([2, 0]);
});

test('the panels gain a floor’s Focus as the way down is shown', () => {
  const scenario = waryScenario();
  Object.assign(scenario.run, { floorFocus: 4 });
  const game = waryRun(scenario).after('i05 i07 h h');
  game.step({ type: 'descend' });
  const before = snapshotOf(game.view);
  const after = game.step({ type: 'choose', option: 0 }).events.reduce(afterEvent, before);
  expect([before, after].map(({ heroes }) => heroes[0].focus)).toEqual([6, 10]);
});

test('two urgent tips do not cut each other short by turns', async () => {
  const scenario = waryScenario();
  scenario.clues = planClues(Array.from({ length: 12 }, (_, room) => (room === RAT ? ['draft'] : [])));
  const { game } = await open(drawnRun(scenario).after('c08 c02 i04 i05 i06'));
  game.teacher.dismiss();
  const shown = [1, 2, 3, 4, 5].map(() => {
    const { id } = game.teacher.teaching.value;
    game.teacher.catchUp();
    return id;
  });
  expect(shown.slice(0, 3)).toEqual(['sneak', 'sneak', 'sneak']);
  expect(shown).toContain('corner');
});
