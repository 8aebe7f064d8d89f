import { expect, test } from 'vitest';
import { HERO_KINDS, PRIZES } from '../../src/content/bestiary.ts';
import { BOONS, CURSES } from '../../src/content/crowns.ts';
import { randomStream } from '../../src/core/random.ts';
import { battleAt } from '../../src/core/view/foes.ts';
import { forecast, legalActionTypes } from '../../src/core/view/options.ts';
import { sneakPrice } from '../../src/core/view/stealth.ts';
import { castRun } from '../../src/generate/descent.ts';
import { layOutRun } from '../../src/generate/descent-floors.ts';
import { dealHoard } from '../../src/generate/descent-hoard.ts';
import { crownOffers } from '../../src/play/crowns.ts';
import { dragonMargin, fightOut, playOut, roundsByHand } from '../../src/play/fights.ts';
import { Match } from '../../src/play/match.ts';
import { scoreOf } from '../../src/play/runs.ts';
import { tellHint } from '../../src/text/hints.ts';
import { hintedUntil, levelsOf } from '../support/floor-games.ts';
import { orc, run } from './table.ts';

const NOTHING = { id: 'nothing', name: 'Nothing', text: '', effects: [] };
const named = (name: string) => [...Object.values(BOONS).flat(), ...CURSES].find((half) => half.name.startsWith(name));
const boon = (name: string) => ({ boon: named(name), curse: NOTHING });
const curse = (name: string) => ({ boon: { ...NOTHING, name: `Crown of ${name}` }, curse: named(name) });

// The Orc's draft counts only the pit at 0,2.
const LAIR = `
  @-a-O
  |
  D # #
`;
const DRAGON = { ...orc({ name: 'Dragon', strength: 12, health: 30, pattern: ['heavy'] }), victory: 'slew-dragon' };
const lair = (hoard, hero = {}) =>
  run(LAIR, { hoard, hero, floorFocus: 6, below: [], foes: { a: orc({ wariness: 6, health: 24 }), D: DRAGON } });
const foeAt = (table, place: string) => battleAt(table.view, table.at(place)).foe;

test('a crown is taken once, outside battle, and for good', () => {
  const table = lair([curse('Fury'), curse('Bulk')]);
  expect(['crown 2', 'crown -1', 'crown 0.5'].map((command) => table.attempt(command))).toEqual(
    Array(3).fill('bad-option'),
  );
  expect(table.play('crown 1').told).toContain('You take the Crown of Bulk.');
  expect([table.attempt('crown 1'), table.match.undo()]).toEqual(['crowned', 'final']);
  expect(table.play('enter 0,1').attempt('crown 0')).toBe('in-battle');
  expect(legalActionTypes(table.play('run').view)).toContain('crown');
  expect(legalActionTypes(table.play('crown 0').view)).not.toContain('crown');
  expect(lair(undefined).attempt('crown 0')).toBe('no-hoard');
});

test('each brazier opens the hoard for one crown, until any move but a drink', () => {
  const hoard = ['Fury', 'Bulk', 'Dread'].map(curse);
  const table = run('\n  @-a-B-B-B-O\n  |\n  D # # # # #\n', {
    hoard,
    crownsAtBraziers: true,
    below: [],
    hero: { potions: 1 },
    foes: { a: orc(), D: DRAGON },
  });
  const isOffered = () => legalActionTypes(table.view).includes('crown');
  expect([table.attempt('crown 0'), isOffered()]).toEqual(['hoard-shut', false]);
  table.play('enter 0,1; hit; hit; hit; enter 0,2; potion');
  expect([table.attempt('enter 0,4'), isOffered(), table.attempt('crown 1')]).toEqual(['not-joined', true, null]);
  expect(table.attempt('crown 0')).toBe('hoard-shut');
  expect(table.play('enter 0,3; chart 0,5').attempt('crown 0')).toBe('hoard-shut');
  expect(table.play('enter 0,4; crown 2').view.floor.crowns).toEqual([hoard[1], hoard[2]]);
});

test('a slip seals the hoard, and leaves what is worn', () => {
  const options = { hoard: ['Fury', 'Bulk'].map(curse), crownsAtBraziers: true, below: [], foes: { D: DRAGON } };
  const table = run('\n  D-@-B-B-O\n', options).play('enter 0,2; crown 0; enter 0,3');
  expect([table.play('enter 0,4').attempt('crown 1'), table.view.floor.crowns.length]).toEqual(['hoard-sealed', 1]);
  const early = run('\n  D-@-B-O\n', options).play('chart 0,3');
  expect(early.play('enter 0,2').attempt('crown 0')).toBeNull();
  const slipped = run('\n  D-@-B\n    |\n  # O #\n', options).play('enter 1,1');
  expect(slipped.told).toContain('and the hoard is sealed.');
  expect(slipped.play('enter 0,2').attempt('crown 0')).toBe('hoard-sealed');
});

test('the forecast counts a potion that the win does not need', () => {
  const marginWith = (potions: number) => dragonMargin(lair(undefined, { strength: 40, potions }).view);
  expect([0, 1, 2].map(marginWith)).toEqual([40, 60, 80]);
});

test('a crown’s richest forecast counts each prize left, and one of a pair', () => {
  const foes = {
    a: orc({ prize: PRIZES.potion }),
    b: orc({ prize: PRIZES.speed, role: 'paired' }),
    c: orc({ prize: PRIZES.health, role: 'paired' }),
    D: DRAGON,
  };
  const table = run('\n  D-@-a-b-c\n', { hoard: [curse('Fury')], below: [], hero: { strength: 40 }, foes });
  expect(crownOffers(table.view)[0]).toMatchObject({ margin: 40, richestMargin: 75 });
  const [offer] = crownOffers(table.view);
  const forecasts = () => [offer.margin, offer.bestMargin, offer.richestMargin];
  const first = forecasts();
  expect(crownOffers(table.play('enter 0,2; hit; enter 0,3; hit').view)[0].richestMargin).toBeNull();
  // A second search would see the board as it now is.
  expect(forecasts()).toEqual(first);
});

test('a close fight lasts the dragon’s pattern, and a sure win two rounds', () => {
  const foes = { D: { ...DRAGON, pattern: Array(4).fill('strike') } };
  const met = (health: number) =>
    run('\n  @-D\n', { below: [], foes, hero: { strength: 12, health } }).play('enter 0,1');
  expect([35, 36].map((health) => [dragonMargin(met(health).view) - 1, roundsByHand(met(health).view)])).toEqual([
    [14, 4],
    [15, 2],
  ]);
});

test('the dragon can be played out once it has made each of its moves', () => {
  const dragon = { ...DRAGON, pattern: ['wind-up', 'strike'] };
  const { match } = run('\n  @-D\n', {
    below: [],
    foes: { D: dragon },
    hero: { health: 25, potions: 1, arrows: 2 },
  }).play('enter 0,1; hit');
  expect(playOut(match)).toBeNull();
  match.play({ type: 'hit' });
  fightOut(match);
  expect(match.view.ending.outcome).toBe('slew-dragon');
});

test.each([
  ['Seer', (table) => table.play('chart 0,2').hero.focus, 7, 8],
  ['Pilgrim', (table) => table.play('enter 0,1; hit; run; chart 0,2').hero.health, 34, 35],
  ['Thief', (table) => sneakPrice(table.view, 1), 6, 1],
  ['Hunter', (table) => [foeAt(table, '0,1').health, foeAt(table.play('chart 0,2'), '0,1').health], [24, 12], [24, 6]],
  ['Tyrant', (table) => foeAt(table, '0,1').strength, 8, 5],
  ['Slayer', (table) => table.play('enter 0,1; hit; hit').view.battle.foeHealth, 14, 7],
  ['Warlord', (table) => table.play('chart 0,2; enter 0,1; hit; hit; hit').hero.focus, 7, 12],
])('the %s’s boon holds once it is taken, and never against the dragon', (name, measure, without, worn) => {
  expect([measure(lair([boon(name)])), measure(lair([boon(name)]).play('crown 0'))]).toEqual([without, worn]);
  const table = lair([boon(name)]);
  const plain = battleAt(table.view, table.at('1,0'));
  expect(battleAt(table.play('crown 0').view, table.at('1,0'))).toEqual(plain);
});

test.each([
  ['Fury', (table) => forecast(table.view, 'hit').take, 22, 36],
  ['Bulk', (table) => table.view.battle.foeHealth, 30, 75],
  ['Scales', (table) => forecast(table.view, 'hit').deal, 5, 2],
  ['Dread', (table) => table.play('skill').hero.focus, 4, 2],
  ['Poise', (table) => table.play('guard').view.battle.stunned, true, false],
])('%s holds against the dragon, and no monster', (name, measure, without, worn) => {
  const met = (commands: string) => measure(lair([curse(name)]).play(commands));
  expect([met('enter 1,0'), met('crown 0; enter 1,0')]).toEqual([without, worn]);
  const table = lair([curse(name)]);
  const plain = battleAt(table.view, 1);
  expect(battleAt(table.play('crown 0').view, 1)).toEqual(plain);
});

test('each crown’s forecast is the dragon’s once it is taken, and is the least health that wins', () => {
  for (const { name } of CURSES) {
    const table = lair([curse(name)], { health: 250 });
    const { margin } = crownOffers(table.view)[0];
    expect(margin).toBeLessThan(dragonMargin(table.view));
    expect(dragonMargin(table.play('crown 0').view)).toBe(margin);
    const endWith = (health: number) =>
      hintedUntil(lair([curse(name)], { health }).play('crown 0; enter 1,0').match, ({ view }) => !view.battle);
    expect([251 - margin, 250 - margin].map((health) => endWith(health).view.ending?.status)).toEqual([
      'won',
      undefined,
    ]);
  }
});

test('the hints take crowns last, the cheapest first, and none that would lose', () => {
  const { match } = lair([curse('Bulk'), curse('Dread'), curse('Fury')], { health: 100 });
  hintedUntil(match, () => match.advisor.hint().action.type === 'crown');
  expect(tellHint(match.view, match.advisor.hint())).toMatch(
    /^Take the Crown of \w+ for its points: you can still beat/,
  );
  const margins = crownOffers(match.view).map(({ margin }) => margin);
  expect(margins[match.advisor.hint().action.option]).toBe(Math.max(...margins));
  const { view } = hintedUntil(match);
  expect([view.ending.status, view.floor.crowns.map(({ curse }) => curse.name).sort()]).toEqual([
    'won',
    ['Dread', 'Fury'],
  ]);
});

test('a crown scores only in a win', () => {
  const scoreWith = (commands: string) => scoreOf(lair([boon('Thief')], { strength: 40 }).play(commands).match);
  expect(scoreWith('crown 0; enter 1,0; hit') - scoreWith('enter 1,0; hit')).toBe(400);
  expect(scoreWith('crown 0; resign')).toBe(0);
});

test('hoards have a boon of each sort and no curse twice, and every boon meets every curse', () => {
  const hoards = Array.from({ length: 200 }, (_, seed) => dealHoard(randomStream(`${seed}`, 'hoard')));
  for (const hoard of hoards) {
    expect(Object.values(BOONS).map((sort, place) => sort.includes(hoard[place].boon))).toEqual([true, true, true]);
    expect(new Set(hoard.map(({ curse }) => curse)).size).toBe(3);
  }
  const pairs = new Set(hoards.flat().map(({ boon, curse }) => boon.id + curse.id));
  expect(pairs.size).toBe(Object.values(BOONS).flat().length * CURSES.length);
});

test.each(HERO_KINDS)('only a %s’s lair has a hoard, which its braziers open, and the hints win', (hero) => {
  const scenario = castRun(layOutRun('hoard', 0), 'hoard', hero, 0);
  const hoards = levelsOf(scenario).flatMap(({ floor }) => (floor.hoard ? [floor] : []));
  expect(hoards).toMatchObject([
    { number: 4, hoard: dealHoard(randomStream('hoard', 'hoard')), crownsAtBraziers: true },
  ]);
  const { view } = hintedUntil(new Match({ mode: 'descent', seed: 'hoard', hero, rank: 0 }, scenario));
  expect(view.ending.status).toBe('won');
});
