import { describe, expect, test } from 'vitest';
import { forecast } from '../../src/core/view/options.ts';
import { fightAt } from '../../src/play/fights.ts';
import { charm, orc, run, trait } from './table.ts';

/** The monster at 1,1 has three pits around it: one joined to it, and two in its row and column. */
const NEST = `
  O O-.-S
  | | |
  @-a-.-b
  |   |
  .-O-.-O
`;
const PITS = 'chart 0,0; chart 0,1; chart 2,1; chart 2,3';
const nest = (charms: string[], a = {}, options = {}) =>
  run(NEST, { charms, foes: { a: orc(a), b: orc() }, ...options });
const TO_THE_STAIRS = 'enter 1,1; hit; hit; hit; enter 1,2; enter 0,3; hit';

describe('traits', () => {
  const foeOf = (table, place = '1,1') => fightAt(table.view, table.at(place)).foe;

  test('Pit-fed shows its count, and weakens as those pits are charted', () => {
    const table = nest([], { trait: trait('pit-fed') });
    expect([table.clues('1,1'), foeOf(table).strength]).toEqual(['hunger 3', 11]);
    expect(foeOf(table.play('chart 0,0; chart 2,3')).strength).toBe(10);
  });

  test('Banner strengthens the others while it lives', () => {
    const table = nest([], { trait: trait('banner') });
    expect([foeOf(table).strength, foeOf(table, '1,3').strength]).toEqual([8, 9]);
    expect(foeOf(table.play('enter 1,1; hit; hit; hit'), '1,3').strength).toBe(8);
  });

  test.each([
    ['hit', 6],
    ['shoot', 0],
    ['skill', 0],
  ])('Vengeful, killed by %s, strikes for %i', (type, take) => {
    const table = nest([], { trait: trait('vengeful'), health: 5 }, { hero: { arrows: 1 } }).play(
      `${PITS}; enter 1,1; ${type}`,
    );
    expect([table.view.battle, table.hero.health]).toEqual([null, 40 - take]);
  });

  test('a last blow can kill, and then no prize is won', () => {
    const foe = { trait: trait('vengeful'), health: 5, prize: { kind: 'health', amount: 10 } };
    const table = nest([], foe, { hero: { health: 6 } });
    expect(fightAt(table.view, table.at('1,1')).cost).toBeNull();
    expect(table.play('enter 1,1; hit').view).toMatchObject({ ending: { outcome: 'killed' }, heroes: [{ health: 0 }] });
  });

  test('Shrouded shrinks with each pit charted anywhere', () => {
    const table = nest([], { trait: trait('shrouded') });
    const { amount } = trait('shrouded').effects[0];
    expect([foeOf(table).health, foeOf(table.play('chart 2,3')).health]).toEqual([15 + 4 * amount, 15 + 3 * amount]);
  });

  test('Scavenger grows with each monster beaten', () => {
    const table = run(NEST, { foes: { a: orc(), b: orc({ trait: trait('scavenger') }) } });
    const { amount } = trait('scavenger').effects[0];
    expect([foeOf(table, '1,3').health, foeOf(table.play('enter 1,1; hit; hit; hit'), '1,3').health]).toEqual([
      15,
      15 + amount,
    ]);
  });
});

describe('charms', () => {
  const amountOf = (id: string) => charm(id).effects[0].amount;
  const dealt = (table, type: string) => forecast(table.view, type).deal;

  test('Pitfall Boots need a charted pit, work once a floor, and not on a guardian', () => {
    const table = run('\n  S-@-a\n  | | |\n  O-b-O\n', {
      charms: ['pitfall-boots'],
      foes: { a: orc(), b: orc(), S: orc({ role: 'guardian' }) },
    });
    const costs = () => ['0,0', '0,2', '1,1'].map((place) => fightAt(table.view, table.at(place))?.cost);
    expect(costs()).toEqual([12, 12, 12]);
    table.play('chart 1,0; chart 1,2');
    expect(costs()).toEqual([12, 0, 0]);
    expect(table.play('enter 0,2; hit').told).toContain('You shove the Orc into a pit.');
    expect(costs()).toEqual([12, undefined, 12]);
  });

  test('Plumb Line counts the charted pits in line', () => {
    const table = nest(['plumb-line'], { health: 40 }, { hero: { arrows: 1 } }).play(`${PITS}; enter 1,1`);
    expect(dealt(table, 'shoot')).toBe(7 + 2 * amountOf('plumb-line'));
  });

  test('Surveyor’s Blade counts dimmed clues, for the first Hit alone', () => {
    const table = nest(['surveyors-blade'], { health: 40 }).play(`${PITS}; enter 2,0; enter 1,1; guard`);
    expect([dealt(table, 'hit'), dealt(table.play('hit'), 'hit')]).toEqual([5 + 2 * amountOf('surveyors-blade'), 5]);
  });

  test('Echo Shield makes Guard deal the highest clue around, and Bulwark too', () => {
    const table = nest(['echo-shield'], {}, { biome: 'crystal' }).play(`${PITS}; enter 1,1`);
    expect([dealt(table, 'guard'), dealt(table, 'skill')]).toEqual([3, 8]);
  });

  test.each([
    [PITS, amountOf('cartographers-seal')],
    ['chart 0,0', 0],
    ['chart 0,0; chart 0,1; chart 2,1; chart 2,2; chart 2,3', 0],
  ])('Cartographer’s Seal after %s heals %i', (commands, healed) => {
    expect(nest(['cartographers-seal']).play(`${commands}; ${TO_THE_STAIRS}; descend`).hero.health).toBe(28 + healed);
  });

  test.each([
    [15, amountOf('exact-edge')],
    [14, 0],
  ])('Exact Edge on a foe of %i health gives %i Focus', (health, focus) => {
    expect(nest(['exact-edge'], { health }).play('enter 1,1; hit; hit; hit').hero.focus).toBe(focus);
  });

  test('Deep Flask trades only at the stairs', () => {
    const table = nest(['deep-flask']).play(PITS);
    expect(table.attempt('trade')).toBe('stairs-guarded');
    expect(table.play(`${TO_THE_STAIRS}; trade`).hero).toMatchObject({ focus: 3, health: 28 + amountOf('deep-flask') });
    expect(nest([]).play(`${PITS}; ${TO_THE_STAIRS}`).attempt('trade')).toBe('no-trade');
  });

  test('Blood Price pays for the Focus that is lacking, but never with the last health', () => {
    const price = amountOf('blood-price');
    const table = nest(['blood-price']).play('chart 0,0; enter 1,1; skill');
    expect(table.hero).toMatchObject({ focus: 0, health: 40 - price - 3 });
    expect(
      nest(['blood-price'], {}, { hero: { health: 2 * price } })
        .play('enter 1,1')
        .attempt('skill'),
    ).toBe('no-focus');
  });

  test('Fletcher’s Knot counts pits', () => {
    const every = amountOf('fletchers-knot');
    const table = run(`\n  a-@${'-O'.repeat(every)}\n`, { charms: ['fletchers-knot'], foes: { a: orc() } });
    const arrows = Array.from({ length: every }, (_, pit) => table.play(`chart 0,${pit + 2}`).hero.arrows);
    expect(arrows).toEqual([...Array(every - 1).fill(0), 1]);
  });

  test.each([
    ['', amountOf('peace-offering')],
    ['enter 1,3; hit; hit; ', 0],
  ])('Peace Offering after "%s" gives %i Focus', (commands, focus) => {
    const table = run(NEST, { charms: ['peace-offering'], foes: { a: orc(), b: orc({ role: 'sentry', health: 14 }) } });
    expect(table.play(`${TO_THE_STAIRS}; ${commands}descend`).hero.focus).toBe(focus);
  });

  test('Duellist’s Spur adds to a Hit on a stunned foe', () => {
    const table = nest(['duellists-spur'], { pattern: ['heavy'] }).play('enter 1,1');
    expect([dealt(table, 'hit'), dealt(table.play('guard'), 'hit')]).toEqual([5, 5 + amountOf('duellists-spur')]);
  });

  test('Reaper’s Tithe heals on a kill by the skill', () => {
    const table = nest(['reapers-tithe']).play(`${PITS}; enter 1,1; hit; hit; skill`);
    expect(table.hero.health).toBe(28 + amountOf('reapers-tithe'));
  });

  test('Barbed Cord returns only the arrow that kills', () => {
    expect(
      nest(['barbed-cord'], { health: 14 }, { hero: { arrows: 2 } }).play('enter 1,1; shoot; shoot').hero.arrows,
    ).toBe(1);
  });

  test.each([
    ['wyrms-tooth', 'hit', 5],
    ['star-iron', 'shoot', 7],
    ['mirror-scale', 'guard', 0],
  ])('%s adds to a %s on the dragon alone', (id, type, plain) => {
    const table = run('\n  a-@-D\n', { charms: [id], foes: { a: orc() }, hero: { arrows: 1 } });
    expect(dealt(table.play('enter 0,0'), type)).toBe(plain);
    expect(dealt(table.play('run; enter 0,2'), type)).toBe(plain + amountOf(id));
  });

  test.each([
    ['blind-fury', 'enter 1,1', 'hit', 5, 1],
    ['blind-fury', `${PITS}; enter 1,1`, 'hit', 5, 1],
    ['blind-fury', 'enter 2,0; enter 1,1; hit; hit; hit; enter 1,2; enter 1,3', 'hit', 5, 0],
    ['scholars-lens', `${PITS}; enter 1,1`, 'hit', 5, 2],
    ['trophy-belt', 'enter 1,1; hit; hit; hit; enter 1,2; enter 1,3', 'hit', 5, 1],
    ['hunters-tally', 'enter 1,1; hit; hit; hit; enter 1,2; enter 1,3', 'shoot', 7, 1],
    ['brink-stone', `${PITS}; enter 1,1`, 'guard', 0, 1],
    ['sounding-bell', `${PITS}; enter 1,1; guard`, 'hit', 5, 2],
  ])('%s counts the board', (id, commands, type, plain, counted) => {
    const table = nest([id], id === 'sounding-bell' ? { pattern: ['heavy'] } : {}, { hero: { arrows: 1 } });
    expect(dealt(table.play(commands), type)).toBe(plain + counted * amountOf(id));
  });

  test('Warding Chalk weakens a foe by the charted pits joined to it', () => {
    const table = nest(['warding-chalk']);
    const strength = () => fightAt(table.view, table.at('1,1')).foe.strength;
    expect([strength(), table.play(PITS) && strength()]).toEqual([8, 8 + amountOf('warding-chalk')]);
  });

  test('Trapper’s Net halves a monster whose clue has nothing left to count', () => {
    const table = run('\n  @-a-O\n  | | |\n  ?-.-S\n', { charms: ['trappers-net'], foes: { a: orc() } });
    const health = () => fightAt(table.view, table.at('0,1')).foe.health;
    expect([table.play('chart 0,2') && health(), table.play('enter 1,1') && health()]).toEqual([15, 8]);
  });

  test('War Drum pays for each kill', () => {
    expect(nest(['war-drum']).play(TO_THE_STAIRS).hero.focus).toBe(2 * amountOf('war-drum'));
  });

  test('Frost Idol weakens the dragon alone', () => {
    const table = run('\n  a-@-D\n', { charms: ['frost-idol'], foes: { a: orc() } });
    const strengths = ['0,0', '0,2'].map((place) => fightAt(table.view, table.at(place)).foe.strength);
    expect(strengths).toEqual([8, 12 + amountOf('frost-idol')]);
  });

  test('Still Mind holds only while the Focus does', () => {
    const table = nest(['still-mind'], { strength: 9 });
    Object.assign(table.hero, { focus: amountOf('still-mind') });
    table.play('enter 1,1');
    expect(['guard', 'skill'].map((type) => forecast(table.view, type).take)).toEqual([3, 4]);
  });
});
