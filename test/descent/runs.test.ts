import { describe, expect, test } from 'vitest';
import { PRIZES } from '../../src/content/bestiary.ts';
import { veiledClues } from '../../src/core/view/floor.ts';
import { legalActionTypes } from '../../src/core/view/options.ts';
import { storiesOf } from '../../src/core/view/stories.ts';
import { bestDragonMargin, dragonMargin, fightAt, fightOut } from '../../src/play/fights.ts';
import { scoreOf } from '../../src/play/runs.ts';
import { LAIR, level, orc, run } from './table.ts';

const HALL = `
  @-a-.-S
  |   | |
  C-O O-O
`;
const hall = (options = {}) => run(HALL, { foes: { a: orc({ prize: PRIZES.strength }) }, ...options });
const TO_THE_STAIRS = 'enter 0,1; hit; hit; hit; enter 0,3; hit';

describe('a monster', () => {
  test('hides its count, shows what it will count, and bars the way until it is beaten', () => {
    const table = hall().play('enter 0,1; hit; run');
    expect([table.clues('0,1'), table.attempt('enter 0,2')]).toEqual(['', 'not-joined']);
    expect(veiledClues(table.view, 1)).toMatchObject([{ kind: 'draft', rooms: [2, 0] }]);
    expect(table.play('enter 0,1').view.battle.foeHealth).toBe(15);
    expect([table.play('hit; hit; hit').clues('0,1'), table.visited]).toEqual(['draft 0', '0,0 0,1 0,2']);
  });

  test('wears its cost by Hit and Guard, and tells its cost with Focus', () => {
    const table = hall();
    expect(fightAt(table.view, 1)).toMatchObject({ cost: 12, withFocus: null });
    expect(fightAt(table.play('chart 1,1; chart 1,2').view, 1)).toMatchObject({
      cost: 12,
      withFocus: { cost: 9, focus: 2 },
    });
  });

  test('is fought out from its badge for that cost, with no Focus spent', () => {
    const table = hall().play('chart 1,1; chart 1,2');
    fightOut(table.match, 1);
    expect(table.hero).toMatchObject({ health: 28, focus: 2, strength: 8 });
  });

  test('is fought out with Focus for the cost that was told', () => {
    const table = hall();
    expect(fightOut(table.match, 1, { withFocus: true })).toBeNull();
    fightOut(table.play('chart 1,1; chart 1,2').match, 1, { withFocus: true });
    expect(table.hero).toMatchObject({ health: 31, focus: 0, strength: 8 });
  });

  test('is not entered from a badge that promises no win', () => {
    const { match } = hall({ hero: { health: 12 } });
    expect([fightOut(match, 1), match.actions]).toEqual([null, []]);
  });

  test('of a pair drives off the other, and both rooms open', () => {
    const foes = {
      a: orc({ role: 'paired', prize: PRIZES.strength }),
      b: orc({ role: 'paired', prize: PRIZES.defense }),
    };
    const table = run('\n  a-@-b-.-O\n', { foes }).play('enter 0,2; run; enter 0,0; hit; hit; hit');
    expect(table.told).toContain('The Orc flees, and its prize is lost: +1 defense.');
    expect([table.hero.strength, table.hero.defense, table.clues('0,2'), table.visited]).toEqual([
      8,
      2,
      'draft 0',
      '0,0 0,1 0,2 0,3',
    ]);
  });
});

describe('skills', () => {
  const withSkill = (skill: string, foe = {}) =>
    run('\n  a-@-O-O-O-O-O-O\n', { skill, foes: { a: orc({ health: 30, speed: 9, ...foe }) } }).play(
      'chart 0,2; chart 0,3; chart 0,4; chart 0,5; chart 0,6; chart 0,7; enter 0,0; skill',
    );

  test.each([
    ['knight', { health: 37, focus: 4 }, 25],
    ['barbarian', { health: 34, focus: 1 }, 18],
    ['ranger', { health: 40, focus: 0 }, 25],
  ])('of the %s', (skill, hero, foeHealth) => {
    expect(withSkill(skill).view).toMatchObject({ heroes: [hero], battle: { foeHealth } });
  });

  test('Bulwark stuns as Guard does, and Pin skips the move', () => {
    expect(withSkill('knight', { pattern: ['heavy', 'strike'] }).view.battle).toMatchObject({
      stunned: true,
      round: 1,
    });
    expect(withSkill('ranger', { pattern: ['heavy', 'strike'] }).view.battle).toMatchObject({
      stunned: false,
      round: 1,
    });
  });

  test('are refused without the Focus', () => {
    expect(withSkill('ranger').attempt('skill')).toBe('no-focus');
  });
});

describe('slips and ropes', () => {
  test('a slip costs a rope and up to 3 Focus, gives none, and seals the chest', () => {
    const table = hall().play('chart 1,2; chart 1,3; chart 0,2');
    expect(table.told).toBe('A slip! Room 0,2 is safe. You lose a rope and 2 Focus, and this floor’s chest is sealed.');
    expect([table.play('enter 1,0').view.choice, table.play('enter 1,1').hero]).toMatchObject([
      null,
      { ropes: 0, focus: 0 },
    ]);
  });

  test.each([
    ['enter 1,0; choose 0; enter 1,1', 'pit'],
    ['chart 0,2', 'slipped'],
  ])('with no rope left, %s ends the run', (commands, outcome) => {
    expect(hall({ ropes: 0 }).play(commands).view.ending).toMatchObject({ status: 'lost', outcome });
  });
});

describe('the way down', () => {
  test('a chest must be chosen from before anything else', () => {
    const table = hall().play('enter 1,0');
    expect([legalActionTypes(table.view), table.attempt('chart 1,1'), table.attempt('choose 3')]).toEqual([
      ['choose'],
      'must-choose',
      'bad-option',
    ]);
    expect(table.play('choose 1').hero.charms.map(({ name }) => name)).toEqual(['Plumb Line']);
  });

  test('the stairs open once their guardian falls; Focus goes along, and pencil marks do not', () => {
    const table = hall().play('chart 1,1');
    table.match.marks.set(7, 'deadly');
    expect(table.attempt('descend')).toBe('stairs-guarded');
    table.play(`${TO_THE_STAIRS}; descend`);
    expect([table.view.floor.number, table.view.cols, table.hero.focus, table.match.marks.size]).toEqual([2, 3, 1, 0]);
    expect(storiesOf(table.view)).toMatchObject([{ pits: 3, charted: 1, health: 28 }, { number: 2 }]);
  });

  test('two doors are a choice, and each shows what is behind it', () => {
    const table = hall({ below: ['crypt', 'mine'].map((biome) => level(LAIR, { number: 2, biome })) }).play(
      `${TO_THE_STAIRS}; descend`,
    );
    expect(table.view.choice).toMatchObject({
      of: 'door',
      options: [{ biome: 'crypt', guardian: { name: 'Dragon' } }, { biome: 'mine' }],
    });
    expect(table.play('choose 1').view.floor.biome).toBe('mine');
  });

  test('a replay steps back up the stairs and down again', () => {
    const table = hall().play(TO_THE_STAIRS);
    const above = structuredClone({ ...table.view, clues: table.view.clues.map(({ shown }) => shown) });
    table.play('descend; enter 0,1');
    table.match.stepBack();
    table.match.stepBack();
    expect({ ...table.view, clues: table.view.clues.map(({ shown }) => shown) }).toEqual(above);
    expect(table.play('descend').visited).toBe('0,0');
  });

  test('a brazier weakens the dragon, and the forecast says by how much', () => {
    const table = hall();
    // The test's dragon demands no relic: six hits of 5, and five strikes of 10 between them.
    expect(dragonMargin(table.view)).toBe(40 - 50);
    // With the brazier lit it strikes for 8, and this floor's three pits pay for one Bulwark.
    expect(bestDragonMargin(table.view)).toBe(40 - 36);
    table.play(`${TO_THE_STAIRS}; descend`);
    expect([dragonMargin(table.view), bestDragonMargin(table.view)]).toEqual([28 - 30, 28 - 24]);
    expect(dragonMargin(table.play('enter 0,1').view)).toBe(28 - 24);
    expect(table.play('enter 0,2; hit; hit; hit; hit').hero.health).toBe(4);
    expect([table.view.ending.outcome, scoreOf(table.match)]).toEqual(['slew-dragon', 2 * 100 + 4 * 5 + 2 * 50]);
  });
});

test('the forecast counts a potion that is drunk before the fight, where it costs no round', () => {
  const table = run('\n  a-@-D\n', { foes: { a: orc({ health: 30 }) }, hero: { health: 60, potions: 1 } });
  table.play('enter 0,0; hit; hit; hit; hit; hit; hit');
  // The dragon takes 50 from a hero who has 30, and a potion of 30.
  expect([table.hero.health, dragonMargin(table.view)]).toEqual([30, 10]);
  expect(dragonMargin(table.play('enter 0,2').view)).toBe(10);
  expect(dragonMargin(table.play('run; potion').view)).toBe(10);
});

describe('undo', () => {
  test('takes back the rounds of a battle that goes on, and no more', () => {
    const { match, hero } = hall().play('enter 0,1; hit; guard');
    expect([match.undo(), match.undo(), match.undo(), hero.health]).toEqual([null, null, 'final', 40]);
  });

  test.each([
    'chart 1,1',
    'chart 0,2',
    'enter 1,0; choose 0',
    'enter 0,1; hit; hit; hit',
    'enter 0,1; run',
    'enter 0,1; resign',
    `${TO_THE_STAIRS}; descend`,
  ])('cannot take back %s', (commands) => {
    expect(hall().play(commands).match.undo()).toBe('final');
  });

  test('cannot take back a death', () => {
    const { match } = hall({ hero: { health: 6 } }).play('enter 0,1; hit');
    expect([match.view.ending.outcome, match.undo()]).toEqual(['killed', 'final']);
  });
});
