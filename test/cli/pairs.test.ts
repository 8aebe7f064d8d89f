import { createColors } from 'picocolors';
import { expect, test } from 'vitest';
import { standingPanel } from '../../src/cli/text/floor/panels.ts';
import { PRIZES } from '../../src/content/bestiary.ts';
import { waryRun, waryScenario } from '../support/drawn-sneaks.ts';

test('the board says that outwitting one of a pair loses the other’s prize', () => {
  const scenario = waryScenario();
  Object.assign(scenario.foes[0], { role: 'paired', prize: PRIZES.strength, ransom: PRIZES.potion });
  scenario.occupants[3] = scenario.foes.push({ ...scenario.foes[0], name: 'Bat', prize: PRIZES.defense });
  const match = waryRun(scenario);
  const terminal = { colours: createColors(false), columns: 120 };
  const board = standingPanel({ match, terminal, preferences: { rulesTold: new Set() } }, match.view.floor).join('\n');
  expect(board).toMatch(/0,1 Rat .*beating or outwitting it drives off 0,3, and loses you \+1 defense/);
  expect(board).toMatch(/0,3 Bat .*beating or outwitting it drives off 0,1, and loses you \+1 strength/);
});
