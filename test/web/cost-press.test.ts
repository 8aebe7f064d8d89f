import { expect, test } from 'vitest';
import { PRIZES } from '../../src/content/bestiary.ts';
import { CHARMS } from '../../src/content/powers.ts';
import { foeAt } from '../../src/core/view/view.ts';
import { writeSave } from '../../src/save/file.ts';
import { stakedRun } from '../support/drawn-floors.ts';
import { RAT, waryRun, waryScenario } from '../support/drawn-sneaks.ts';
import { Page } from './page.ts';

function ratRun(more = {}, change = (_scenario) => {}) {
  const scenario = waryScenario();
  Object.assign(scenario.foes[0], { health: 12, prize: PRIZES.strength, ransom: PRIZES.defense, ...more });
  change(scenario);
  return waryRun(scenario);
}

function sneaked() {
  const game = ratRun();
  game.play({ type: 'sneak', at: RAT });
  return game;
}

const paired = () =>
  ratRun({ role: 'paired' }, (scenario) => {
    scenario.occupants[3] = scenario.foes.push({ ...scenario.foes[0], name: 'Bat' });
  });
const booted = () =>
  ratRun({}, ({ run }) => Object.assign(run, { charms: CHARMS.filter(({ id }) => id === 'pitfall-boots') })).after(
    'c02',
  );
const open = (game) => new Page().open(new TextEncoder().encode(writeSave(game.record())));

/** Gives what was promised of the press, and whether it fought. */
function press(page: Page, touch = false): boolean[] {
  page.clock.wait(2000);
  page.session.attention.press({ x: 0, y: 0, finger: touch });
  const promised = page.game.floor.fightsAtOnce(RAT, touch);
  page.game.floor.pressCost(RAT, { touch });
  return [promised, !foeAt(page.match.view, RAT)];
}

test('an easy fight takes one press on its cost', async () => {
  expect(press(await open(ratRun()))).toEqual([true, true]);
});

test('a finger fights at one tap only once it has looked at the monster', async () => {
  expect(press(await open(ratRun()), true)).toEqual([false, false]);
  const page = await open(ratRun());
  page.game.floor.press(RAT, 'primary', { touch: true });
  expect(press(page, true)).toEqual([true, true]);
});

test.each([
  ['a sentry’s reward', stakedRun, 'give up outwitting it'],
  ['a ransom that is paid for', sneaked, 'give up its ransom'],
  ['a pair’s other prize', paired, 'drive off its pair'],
  ['the floor’s shove', booted, 'use the one shove'],
])('a first press never gives up %s', async (_, game, loss) => {
  const page = await open(game());
  expect(press(page)).toEqual([false, false]);
  expect(page.lastLine).toBe(`Press its cost again to fight it out, and ${loss}.`);
  expect(press(page)).toEqual([true, true]);
});
