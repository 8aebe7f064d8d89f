import { expect, test } from 'vitest';
import { power } from '../../src/content/powers.ts';
import { battleAt } from '../../src/core/view/foes.ts';
import { crownOffers, nextCrown, standingOf } from '../../src/play/crowns.ts';
import { fightAt } from '../../src/play/fights.ts';
import { perilOf } from '../../src/play/perils.ts';
import { CROWN_POINTS } from '../../src/play/runs.ts';
import { tellCharmIn } from '../../src/text/charms.ts';
import { labelNextCrown, tellCrownForecast, tellCrownsWon, tellNextCrown } from '../../src/text/crowns.ts';
import { tellAdded, tellEdges } from '../../src/text/edges.ts';
import { tellFoeFacts } from '../../src/text/floor-rooms.ts';
import { tellPeril } from '../../src/text/perils.ts';
import { tellDailyResult, tellRunResult } from '../../src/text/shared-results.ts';
import { crownScenario, FOX, lairRun, OWL } from '../support/drawn-crowns.ts';

const [DRAGON, RAT] = [7, 10];
const READY = 'c02 c08 i06';

function warningOf(table, action) {
  const peril = perilOf(table, [action], 'off');
  return peril && tellPeril(table.view, peril).warning;
}

function finished(table) {
  for (let turns = 0; turns < 50 && !table.view.ending; turns++) table.play(table.advisor.hint().action);
  return table;
}

test('a crown tells both forecasts, and the next one how far off it is', () => {
  const offers = crownOffers(lairRun().view);
  expect(offers.map(standingOf)).toEqual(['gamble', 'gamble', 'rash']);
  expect(tellCrownForecast(offers[0])).toBe(
    'Wearing it now: 7 health short. With every pit and brazier: 14 health to spare.',
  );
  const told = (table) => [tellNextCrown, labelNextCrown].map((tell) => tell(nextCrown(crownOffers(table.view))));
  expect(told(lairRun())).toEqual(['Next crown: 7 health short', '7 short']);
  expect(told(lairRun().after(READY))).toEqual(['You can win with one more crown', 'In reach']);
  expect(told(lairRun().after('u0 u1 u2'))).toEqual(['You wear every crown', 'All worn']);
});

test('only a crown whose best forecast is short is asked about, with hope only where a prize is left', () => {
  const withPrize = (prize) => {
    const scenario = crownScenario();
    Object.assign(scenario.run.levels[2].foes.at(-1), { prize });
    return lairRun(scenario);
  };
  const take = { type: 'crown', option: 2 };
  expect(warningOf(lairRun(), { ...take, option: 0 })).toBeNull();
  expect(warningOf(withPrize({ kind: 'strength', amount: 1 }), take)).toBe(
    'Wearing the Lead Crown you would be 76 health short against the dragon, even with every pit and brazier. The lair’s prizes must make that up, since a crown cannot be given back.',
  );
  expect(warningOf(withPrize(null), take)).toContain('No prize is left to make that up');
});

test('the dragon’s room tells of a crown only while one is safe', () => {
  const enter = { type: 'enter', at: DRAGON };
  expect(warningOf(lairRun().after(READY), enter)).toContain(`Owl’s Crown for ${CROWN_POINTS} points and still win`);
  expect(warningOf(lairRun().after(`${READY} u0`), enter)).toBeNull();
});

test('a monster’s card tells the boons that change it, and the dragon’s every curse', () => {
  const { view } = lairRun().after('u0 u1');
  const facts = (room) => tellFoeFacts(view, fightAt(view, room));
  expect(facts(RAT).filter((fact) => fact.includes('Crown'))).toEqual(['Fox’s Crown: −1 strength.']);
  expect(facts(DRAGON)).toEqual(expect.arrayContaining([`Toll: ${OWL.curse.text}`, `Calm: ${FOX.curse.text}`]));
});

test('a curse on defense is told among the figures', () => {
  const curse = power('Plates', 'The dragon has +# defense.', { hook: 'defense', amount: 2 });
  const { view } = lairRun(crownScenario([{ ...OWL, curse }])).after('u0');
  expect(tellAdded(battleAt(view, DRAGON).foe, view.met.get(DRAGON))).toBe('Includes +2 defense');
});

test('no charm promises a stun on a steady dragon', () => {
  const spur = power('Spur', 'A Hit on a stunned foe deals +#.', { hook: 'riposte', amount: 4 });
  const told = ({ view, hero }) => {
    const battle = battleAt(view, DRAGON);
    const edges = tellEdges([spur], hero, { ...battle, edges: { ...battle.edges, riposte: 4 } });
    return [edges.length, tellCharmIn(view, spur).includes('keeps the dragon from being stunned')];
  };
  expect(told(lairRun())).toEqual([1, false]);
  expect(told(lairRun().after('u1'))).toEqual([0, true]);
});

test('an ending counts and shares only the crowns that were won', () => {
  const won = finished(lairRun().after(`${READY} u0`));
  expect(tellCrownsWon(won.view)).toEqual({
    title: '1 of 3 crowns',
    detail: `You left ${2 * CROWN_POINTS} points in the hoard.`,
  });
  expect(tellRunResult(won, null).at(-1)).toMatch(/^🐉👑 Score/u);

  const lost = lairRun().after('u0');
  lost.play({ type: 'resign' });
  expect(tellCrownsWon(lost.view)).toEqual({ title: '0 of 3 crowns', detail: 'You lose the Owl’s Crown.' });
  expect(tellRunResult(lost, null).at(-1)).toMatch(/^💀 Score/u);

  const daily = { status: 'won', turns: 9, assisted: false, score: 7, floor: 4, crowns: 2 };
  expect(tellDailyResult('2027-03-05', daily, 1)[1]).toBe('🟩🟩🟩🐉👑👑 Score 7');
});
