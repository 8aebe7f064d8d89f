import { expect, test } from 'vitest';
import { power } from '../../src/content/powers.ts';
import { battleAt } from '../../src/core/view/foes.ts';
import { crownChances, crownOffers, hoardState, nextCrown, standingOf } from '../../src/play/crowns.ts';
import { fightAt } from '../../src/play/fights.ts';
import { perilOf } from '../../src/play/perils.ts';
import { CROWN_POINTS } from '../../src/play/runs.ts';
import { tellCharmIn } from '../../src/text/charms.ts';
import { tellCrownForecast, tellCrownsWon, tellHoardState, tellNextCrown } from '../../src/text/crowns.ts';
import { tellAdded, tellCurseBriefly, tellEdges } from '../../src/text/edges.ts';
import { tellFoeFacts } from '../../src/text/floor-rooms.ts';
import { tellFloorRules } from '../../src/text/floor-rules.ts';
import { tellPeril } from '../../src/text/perils.ts';
import { tellDailyResult, tellRunResult } from '../../src/text/shared-results.ts';
import { crownScenario, FOX, LEAD, lairRun, OWL, openHoardScenario } from '../support/drawn-crowns.ts';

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

function withPrize(prize, hoard?) {
  const scenario = crownScenario(hoard);
  Object.assign(scenario.run.levels[2].foes.at(-1), { prize });
  return lairRun(scenario);
}

const MIGHT = { kind: 'strength', amount: 3 };
const girth = (amount) => ({ ...LEAD, curse: power('Girth', 'The dragon has +# health.', { hook: 'health', amount }) });

test('a crown stands by the least that the win needs, and tells the forecasts that bear on it', () => {
  const { view } = withPrize(MIGHT, [OWL, girth(70), girth(200)]);
  expect(crownOffers(view).map(tellCrownForecast)).toMatchInlineSnapshot(`
    [
      "Likely. With every pit and brazier: 43 health to spare. With every prize too: 48 health to spare.",
      "A gamble. With every pit and brazier: 5 health short. With every prize too: 20 health to spare.",
      "Rash. With every pit and brazier: 85 health short. With every prize too: 45 health short.",
    ]
  `);
  expect(crownOffers(view).map(standingOf)).toEqual(['likely', 'gamble', 'rash']);
  expect(tellNextCrown(nextCrown(crownOffers(view)))).toMatchInlineSnapshot(
    `"Next crown, with every pit and brazier: 43 health to spare"`,
  );
});

test('a crown tells the forecast now only when no pit or brazier is left', () => {
  const told = (prize) => {
    const scenario = openHoardScenario();
    Object.assign(scenario.run.levels[2].foes.at(-1), { prize });
    return tellCrownForecast(crownOffers(lairRun(scenario).after(READY).view)[0]);
  };
  expect([told(null), told(MIGHT)]).toMatchInlineSnapshot(`
    [
      "Safe. Now: 23 health to spare.",
      "Safe. Now: 23 health to spare. With every prize: 32 health to spare.",
    ]
  `);
});

test.each([
  ['', 'shut', 3, '3 chances left'],
  ['i06', 'open', 3, 'passes this chance up'],
  ['i06 u0', 'shut', 2, '2 chances left'],
  ['i06 c02 i04 c08', 'shut', 1, '1 chance left'],
  ['i02', 'sealed', 0, 'sealed the hoard'],
  ['i04 i06 i10 hh i11 c02', 'spent', 0, 'no brazier is left'],
  ['i04 u0 i06 u1 i10 hh i11 u2', 'emptied', 0, 'every crown'],
])('after “%s” the hoard is %s, with %i chances', (moves, state, chances, words) => {
  const { view } = moves ? lairRun().after(moves) : lairRun();
  expect([hoardState(view), crownChances(view)]).toEqual([state, chances]);
  expect(tellHoardState(view)).toContain(words);
});

test('the rules say that a slip seals the hoard only where it does', () => {
  const told = (table) => tellFloorRules(table.view).join(' ').includes('seals the hoard');
  expect([lairRun(), lairRun(openHoardScenario())].map(told)).toEqual([true, false]);
});

test('only a rash crown is asked about', () => {
  const table = withPrize(MIGHT, [OWL, girth(70), girth(200)]).after('i06');
  const take = (option) => ({ type: 'crown', option });
  expect([0, 1].map((option) => warningOf(table, take(option)))).toEqual([null, null]);
  expect(warningOf(table, take(2))).toMatch(/health short against the dragon, even with every pit, brazier and prize/);
  expect(warningOf(withPrize(null).after('i06'), take(2))).toContain('No prize is left to make that up');
});

test('the dragon’s room asks nothing of a hero who can win, whatever crowns are left', () => {
  expect(warningOf(lairRun(openHoardScenario()).after(READY), { type: 'enter', at: DRAGON })).toBeNull();
});

test('a monster’s card tells the boons that change it, and the dragon’s every curse', () => {
  const { view } = lairRun().after('i04 u0 i06 u1');
  const facts = (room) => tellFoeFacts(view, fightAt(view, room));
  expect(facts(RAT).filter((fact) => fact.includes('Crown'))).toEqual(['Fox’s Crown: −1 strength.']);
  expect(facts(DRAGON)).toEqual(expect.arrayContaining([`Toll: ${OWL.curse.text}`, `Calm: ${FOX.curse.text}`]));
});

test('a curse on defense is told in its own words, and not laid to the charms', () => {
  const curse = power('Plates', 'The dragon has +# defense.', { hook: 'defense', amount: 2 });
  const { view } = lairRun(crownScenario([{ ...OWL, curse }])).after('i06 u0');
  expect(tellAdded(view, battleAt(view, DRAGON).foe, view.met.get(DRAGON))).toBe('Braziers: −2 strength.');
  expect(tellCurseBriefly(curse)).toBe('+2 defense.');
});

test('no charm promises a stun on a steady dragon', () => {
  const spur = power('Spur', 'A Hit on a stunned foe deals +#.', { hook: 'riposte', amount: 4 });
  const told = ({ view, hero }) => {
    const battle = battleAt(view, DRAGON);
    const edges = tellEdges([spur], hero, { ...battle, edges: { ...battle.edges, riposte: 4 } });
    return [edges.length, tellCharmIn(view, spur).includes('keeps the dragon from being stunned')];
  };
  expect(told(lairRun())).toEqual([1, false]);
  expect(told(lairRun().after('i06 u1'))).toEqual([0, true]);
});

test('an ending counts and shares only the crowns that were won', () => {
  const won = finished(lairRun().after('c02 c08 i04 i06 i10 hh i11 u0'));
  expect(tellCrownsWon(won.view)).toEqual({
    title: '1 of 3 crowns',
    detail: `You left ${2 * CROWN_POINTS} points in the hoard.`,
  });
  expect(tellRunResult(won, null).at(-1)).toMatch(/^🐉👑 Score/u);

  const lost = lairRun().after('i06 u0');
  lost.play({ type: 'resign' });
  expect(tellCrownsWon(lost.view)).toEqual({ title: '0 of 3 crowns', detail: 'You lose the Owl’s Crown.' });
  expect(tellRunResult(lost, null).at(-1)).toMatch(/^💀 Score/u);

  const daily = { status: 'won', turns: 9, assisted: false, score: 7, floor: 4, crowns: 2 };
  expect(tellDailyResult('2027-03-05', daily, 1)[1]).toBe('🟩🟩🟩🐉👑👑 Score 7');
});
