import { createColors } from 'picocolors';
import { expect, test } from 'vitest';
import { choicePanel } from '../../src/cli/text/floor/choice.ts';
import { standingPanel } from '../../src/cli/text/floor/panels.ts';
import { PRIZES } from '../../src/content/bestiary.ts';
import { waryRun, waryScenario } from '../support/drawn-sneaks.ts';
import { woundedAtStairs } from '../support/drawn-stairs.ts';

const terminal = { colours: createColors(false), columns: 120 };
const standingIn = (match) => standingPanel({ match, terminal }, match.view.floor).join('\n');

test('the board says that outwitting one of a pair loses the other’s prize', () => {
  const scenario = waryScenario();
  Object.assign(scenario.foes[0], { role: 'paired', prize: PRIZES.strength, ransom: PRIZES.potion });
  scenario.occupants[3] = scenario.foes.push({ ...scenario.foes[0], name: 'Bat', prize: PRIZES.defense });
  const board = standingIn(waryRun(scenario));
  expect(board).toMatch(/0,1 Rat .*beating or outwitting it drives off 0,3, and loses you \+1 defense/);
  expect(board).toMatch(/0,3 Bat .*beating or outwitting it drives off 0,1, and loses you \+1 strength/);
});

test('under half health, the board and the doors say that the stairs do not heal', () => {
  const line = 'The stairs do not heal: you have 18 of 40 health.';
  const match = woundedAtStairs(11);
  expect(standingIn(match)).toContain(line);
  match.play({ type: 'descend' });
  expect(choicePanel({ match, terminal }, match.view.choice)).toContain(line);
  expect(standingIn(woundedAtStairs(10))).not.toContain('do not heal');
});
