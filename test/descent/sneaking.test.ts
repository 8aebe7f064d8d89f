import { expect, test } from 'vitest';
import { HERO_KINDS, PRIZES } from '../../src/content/bestiary.ts';
import { STAGES } from '../../src/content/descent.ts';
import { OMENS } from '../../src/content/omens.ts';
import { randomStream } from '../../src/core/random.ts';
import { areStairsWon } from '../../src/core/view/floor.ts';
import { legalActionTypes } from '../../src/core/view/options.ts';
import { drawRun } from '../../src/generate/descent.ts';
import { layOutRun } from '../../src/generate/descent-floors.ts';
import { doorFight, fightAt } from '../../src/play/fights.ts';
import { sentrySentAwayBy } from '../../src/play/perils.ts';
import { standstillOf } from '../../src/play/standstill.ts';
import { stealthAt } from '../../src/play/stealth.ts';
import { tellCorneredToll } from '../../src/text/doors.ts';
import { tellEnding } from '../../src/text/endings.ts';
import { tellHint } from '../../src/text/hints.ts';
import { tellBarred, tellSneakRisk, tellStealth } from '../../src/text/stealth.ts';
import { levelsOf } from '../support/floor-games.ts';
import { charm, level, orc, run } from './table.ts';

// The Orc bars the way. Its draft counts 0,2 and 1,1, and only 0,2 is proven by the carved 0 at 0,3.
const GATE = `
  @-a-.-!-S
    |     |
  # O # O-.
`;
const wary = (more = {}) => orc({ wariness: 3, prize: PRIZES.strength, ...more });
const gate = (foe = {}, options = {}) => run(GATE, { foes: { a: wary(foe) }, floorFocus: 4, ...options });
const costAt = (table, place = '0,1') => fightAt(table.view, table.at(place)).damage;

test('sneaking costs Focus, shows the clue and opens the way, and the monster and the hero stay', () => {
  const table = gate();
  expect([table.clues('0,1'), table.attempt('enter 0,2')]).toEqual(['', 'not-joined']);
  table.play('sneak 0,1');
  expect(table.told).toContain('You sneak past the Orc for 3 Focus.');
  expect([table.hero.focus, table.hero.at, table.hero.strength, table.clues('0,1')]).toEqual([1, 0, 7, 'draft 1']);
  expect([table.visited, costAt(table)]).toEqual(['0,0 0,2 0,3', 12]);
});

test('a monster is cornered by its last hidden room, once, and then has half its health, rounded up', () => {
  const table = gate().play('sneak 0,1');
  const { watched, onceCornered } = stealthAt(table.view, 1);
  expect([watched, onceCornered.cost, table.told.includes('cornered')]).toEqual([[table.at('1,1')], 6, false]);
  expect(table.play('chart 1,1').told).toContain('The Orc is cornered.');
  expect([stealthAt(table.view, 1).onceCornered, costAt(table)]).toEqual([null, 6]);
  expect(table.play('enter 0,1').told).not.toContain('cornered');
  expect(table.view.battle.foeHealth).toBe(8);
  expect(table.play('hit; hit').hero).toMatchObject({ health: 34, strength: 8 });
});

const RING = `
  @-a-O
  | | |
  ?-.-S
`;

test('thought alone corners a monster, for no Focus', () => {
  const table = run(RING, { foes: { a: wary() } }).play('enter 1,1; chart 0,2');
  expect([table.hero.focus, costAt(table), table.clues('0,1')]).toEqual([1, 6, '']);
});

test('a monster with no price is neither sneaked past nor cornered', () => {
  const table = run(RING, { foes: { a: orc() }, floorFocus: 9 }).play('enter 1,1; chart 0,2');
  expect([table.attempt('sneak 0,1'), costAt(table), stealthAt(table.view, 1)]).toEqual(['watchful', 12, null]);
});

test.each([
  ['sneak 0,0', 'no-monster'],
  ['sneak 1,1', 'no-monster'],
  ['sneak 0,2', 'no-monster'],
  ['sneak 1,0', 'rock'],
  ['sneak 0,4', 'not-joined'],
  ['sneak 0,1; sneak 0,1', 'sneaked'],
  ['sneak 0,1; sneak 0,4', 'sneak-too-dear'],
  ['enter 0,1; sneak 0,1', 'in-battle'],
  ['enter 0,1; hit; hit; hit; sneak 0,1', 'no-monster'],
])('%s is refused: %s', (commands, refusal) => {
  const table = run(GATE, { foes: { a: wary(), S: wary({ role: 'guardian' }) }, floorFocus: 4 });
  const moves = commands.split('; ');
  for (const move of moves.slice(0, -1)) table.play(move);
  const before = JSON.stringify([table.hero, table.view.floor.sneaked]);
  expect([table.attempt(moves.at(-1)), JSON.stringify([table.hero, table.view.floor.sneaked])]).toEqual([
    refusal,
    before,
  ]);
});

test('it is a legal action only while the hero can pay', () => {
  const offered = (floorFocus) => legalActionTypes(gate({}, { floorFocus }).view).includes('sneak');
  expect([offered(2), offered(3)]).toEqual([false, true]);
});

test('a guardian that is sneaked past still holds the stairs', () => {
  const table = run(GATE, { foes: { a: wary(), S: wary({ role: 'guardian' }) }, floorFocus: 6 });
  table.play('sneak 0,1; sneak 0,4');
  expect([areStairsWon(table.view), table.attempt('descend')]).toEqual([false, 'stairs-guarded']);
});

test('the hero can run from a fight that was reached through a monster’s room, and fight either after', () => {
  const table = run('\n@-a-b-O\n', { foes: { a: wary(), b: wary() }, floorFocus: 3 });
  table.play('sneak 0,1; enter 0,2; run');
  expect([table.view.battle, table.view.ending, table.hero.at]).toEqual([null, null, 0]);
  expect(table.play('enter 0,1; run; enter 0,2').view.battle.foe.name).toBe('Orc');
});

test('sneaking is final, though a replay steps back over it', () => {
  const table = gate().play('sneak 0,1');
  expect(table.match.undo()).toBe('final');
  table.match.stepBack();
  expect([table.hero.focus, table.clues('0,1'), table.attempt('enter 0,2')]).toEqual([4, '', 'not-joined']);
});

test('sneaking past one of a pair drives off neither', () => {
  const table = run('\n@-a-O\n|   |\nb-.-S\n', {
    foes: { a: wary({ role: 'paired' }), b: wary({ role: 'paired' }) },
    floorFocus: 3,
  });
  expect(table.play('sneak 0,1').told).not.toContain('flees');
  expect(table.play('enter 1,0; hit; hit; hit').told).toContain('flees');
  expect(table.visited).toContain('0,1');
});

test('a sneak never counts as settling the sentry’s last room', () => {
  const sentry = orc({ role: 'sentry', stake: { charm: charm('deep-flask'), focus: 4 } });
  const table = run(RING, { foes: { a: sentry } }).play('enter 1,1');
  expect(['chart', 'sneak'].map((type) => sentrySentAwayBy(table.view, { type, at: 2 }))).toEqual([1, undefined]);
});

test('Lull lowers the price, never below nothing, and the Trapper’s Net halves a cornered monster again', () => {
  const omen = OMENS.find(({ id }) => id === 'lull');
  const price = (wariness) => stealthAt(gate({ wariness }, { omen }).view, 1).price;
  expect([price(5), price(1)]).toEqual([3, 0]);
  const table = gate({}, { charms: ['trappers-net'] });
  expect([fightAt(table.view, 1).foe.health, stealthAt(table.view, 1).onceCornered.foe.health]).toEqual([15, 4]);
  expect(fightAt(table.play('sneak 0,1; chart 1,1').view, 1).foe.health).toBe(4);
});

test('each floor gives Focus on arrival, which a door’s cost counts on', () => {
  const below = [1, 2].map(() => level(RING, { number: 2, foes: { S: orc({ role: 'guardian' }) } }));
  const table = run(GATE.replace('a', '.'), { floorFocus: 2, below }).play('enter 0,4; skill');
  expect([table.hero.focus, doorFight(table.view, table.view.floor.doors[0]).withFocus.focus]).toEqual([0, 2]);
  expect(table.play('descend; choose 0').told).toContain('You gain 2 Focus.');
  expect(table.hero.focus).toBe(2);
});

test.each([[[]], [['trappers-net']]])('with %j, a door tells what its guardian costs once cornered', (charms) => {
  const guardian = orc({ role: 'guardian', health: 30, wariness: 0 });
  const below = [1, 2].map(() =>
    level(GATE.replace('a', 'S').replace('!-S', '!-.'), { number: 2, foes: { S: guardian } }),
  );
  const table = run(GATE.replace('a', '.'), { charms, below }).play('enter 0,4; hit');
  const told = tellCorneredToll(table.view, table.view.floor.doors[0]);
  const { damage } = stealthAt(table.play('descend; choose 0').view, 1).onceCornered;
  expect(damage).toBeLessThan(costAt(table));
  expect(told).toBe(`Once cornered: ${damage}.`);
});

test('the hints sneak where cornering saves more than the Focus is worth, and wait for it', () => {
  const table = gate({ health: 30 }, { skill: 'barbarian' });
  expect(tellHint(table.view, table.match.hint())).toMatch(/^Sneak past the Orc .* for 3 Focus: .* about 18 health/);
  table.play('sneak 0,1');
  expect(table.match.hint().action).toEqual({ type: 'chart', at: table.at('1,1') });
  expect(gate({ health: 5 }).match.hint().action).toEqual({ type: 'enter', at: 1 });
});

test('a run is not lost while the monster that cannot be beaten can be sneaked past', () => {
  const [rich, poor] = [3, 2].map((floorFocus) => gate({ strength: 60, speed: 9 }, { floorFocus }));
  expect([standstillOf(rich.match), standstillOf(poor.match)]).toEqual(['long', 'lost']);
  expect(tellHint(rich.view, rich.match.hint())).toContain('you can win no fight within reach');
});

test('a run that is ended with no way on is not told as given up', () => {
  const [rich, poor] = [3, 2].map((floorFocus) => gate({ strength: 60, speed: 9 }, { floorFocus }).play('resign'));
  expect([rich, poor].map(({ match, view }) => tellEnding(match, view.ending))).toEqual([
    { title: 'Resigned', detail: 'You lose: you gave up.' },
    { title: 'No way on', detail: 'You lose: no way on was left.' },
  ]);
  expect([poor.view.ending.outcome, poor.match.actions.length, poor.match.assisted]).toEqual(['resigned', 1, false]);
});

test.each(HERO_KINDS)('every monster of a %s’s run has a price, but the sentries and the dragon', (hero) => {
  const scenario = drawRun(layOutRun('prices', 0), randomStream('prices', hero), hero, 0);
  for (const { foes, floor } of levelsOf(scenario)) {
    for (const { role, victory, wariness, firm } of foes) {
      expect(firm === true).toBe(role === 'sentry');
      if (role === 'sentry' || victory) expect(wariness).toBeUndefined();
      else {
        const { least, most, guardian } = STAGES[floor.number - 1].sneaking;
        expect(wariness).toBeGreaterThanOrEqual(least);
        expect(wariness).toBeLessThanOrEqual(role === 'guardian' ? guardian : most);
      }
    }
  }
});

test('a room to settle is told as barred only while another monster stands in every way to it', () => {
  // The glimmer at 0,1 counts 1,2, which lies behind the monster at 0,3.
  const map = `
    @-a-.-b
    |     |
    O # .-.
  `;
  const table = run(map, { biome: 'crystal', foes: { a: wary(), b: wary() }, floorFocus: 6 });
  const isBarred = () => stealthAt(table.view, 1).isBarred;
  expect(isBarred()).toBe(true);
  table.play('sneak 0,1; enter 0,2');
  expect(isBarred()).toBe(true);
  table.play('sneak 0,3');
  expect([isBarred(), stealthAt(gate().view, 1).isBarred]).toEqual([false, false]);
});

test('a guardian’s card says when one of its rooms lies behind it', () => {
  const table = run('\n  @-S-.-O\n', { foes: { S: wary({ role: 'guardian' }) }, floorFocus: 3 });
  expect(tellBarred(table.view, 1)).toBe('That room is behind it, and needs a sneak unless it is a pit.');
  expect(tellBarred(table.play('sneak 0,1').view, 1)).toBe('');
});

test('the cost once cornered is of the board when it was asked about, however late it is read', () => {
  const table = gate();
  const stealth = stealthAt(table.view, 1);
  table.play('sneak 0,1; chart 1,1; enter 0,1; hit; hit');
  expect(stealth.onceCornered.cost).toBe(6);
  expect(stealth.onceCornered).toBe(stealth.onceCornered);
});

test('a sneak is warned of only where it takes the Focus that the guardian needs', () => {
  // Only Cleave, for 5 Focus, kills this guardian before its one fatal blow.
  const before = (floorFocus: number, health = 12) =>
    run(GATE, {
      skill: 'barbarian',
      floorFocus,
      foes: { a: wary(), S: wary({ role: 'guardian', strength: 99, health }) },
    });
  const warns = (table) => tellSneakRisk(table.view, 1) !== '';
  expect([2, 3, 5, 6].map((focus) => warns(before(focus, 24)))).toEqual([false, true, true, false]);
  expect([10, 12, 24, 26].map((health) => warns(before(3, health)))).toEqual([false, true, true, false]);
  expect(tellStealth(before(3).view, 1)[1]).toBe(
    'Sneaking leaves too little Focus to beat the guardian, even cornered.',
  );
  expect(warns(before(8).play('sneak 0,1'))).toBe(false);
});

test('a monster that stands firm is not shoved', () => {
  const cost = (foe) => costAt(gate(foe, { charms: ['pitfall-boots'] }).play('sneak 0,1; chart 1,1'));
  expect([cost({ speed: 0 }), cost({ speed: 0, firm: true })]).toEqual([0, 6]);
});

test.each([
  ['a charm', { charms: ['scholars-lens'] }],
  ['an omen', { omen: OMENS.find(({ id }) => id === 'vigil') }],
])('the cost once cornered counts on the Focus that sneaking leaves, for %s that reads it', (_, options) => {
  const table = gate({ health: 28, wariness: 10 }, { floorFocus: 10, ...options });
  const quote = () => {
    const { foe, cost } = stealthAt(table.view, 1).onceCornered;
    return [foe.health, cost];
  };
  const before = quote();
  table.play('sneak 0,1');
  expect(quote()).toEqual(before);
});

test('no other monster is blamed for a room that only the sentry shuts off', () => {
  const a = orc({ role: 'sentry', stake: { charm: charm('war-drum'), focus: 1 } });
  const told = (map: string) => tellBarred(run(map, { foes: { a, b: orc() } }).view, 1);
  expect(['\n  @-a-O\n', '\n  @-a-. #\n  |   |\n  b-.-.-O\n'].map(told)).toEqual([
    '',
    'Another monster bars the way into it, unless that is a pit.',
  ]);
});
