import { describe, expect, test } from 'vitest';
import { cluesAt } from '../../src/core/view/clues.ts';
import { buildScenario } from '../../src/modes/build.ts';
import { readReplay } from '../../src/save/link.ts';
import { fixture, load, opened, reloaded } from '../support/saves.ts';
import { Table } from '../support/table.ts';
import { factsOf } from './facts.ts';

// The fixtures stand for games on players' disks. If one fails, mend the reader or the rules; never write it afresh.
const open = (mode: string) => opened(load(fixture(`${mode}.json`)));

test.each([
  ['a file', () => open('quest')],
  ['a replay link', () => opened(readReplay(fixture('hunt.link')))],
])('%s keeps its cave, though its seed now gives another', (_, read) => {
  const match = read();
  const { cave, hazards } = match.record().scenario;
  expect(buildScenario(match.settings).cave).not.toEqual(cave);
  for (const later of [match.restarted(), reloaded(match)]) {
    expect(later.record().scenario).toMatchObject({ cave, hazards });
    expect(later.view).toMatchObject({ depth: null, landmarks: [] });
  }
});

test('a new quest keeps its depth and its landmarks', () => {
  const match = Table.generated({ difficulty: 'easy' });
  const { depth, landmarks } = match.view;
  expect([depth.stalls > 0, landmarks.length]).toEqual([true, 3]);
  expect(reloaded(match).view).toMatchObject({ depth, landmarks });
});

describe('format 1 still opens', () => {
  test('a quest in mid-battle', () => {
    const match = open('quest');
    expect(match.settings).toMatchObject({ mode: 'quest', seed: 'misty-otter', rows: 8, cols: 8, hero: 'ranger' });
    expect([match.actions.length, match.undos, match.hints]).toEqual([109, 11, 2]);
    expect(Object.fromEntries(match.marks)).toEqual({ 2: 'deadly', 6: 'safe' });
    expect(match.view).toMatchObject({
      heroes: [{ name: 'Ranger', at: 22, strength: 9, health: 35, potions: 0, arrows: 0, items: ['sword'] }],
      battle: { foe: { name: 'Wolf', prize: { kind: 'potion' } }, foeHealth: 10, round: 1 },
      totals: { pits: 4, bats: 4, foes: 7 },
      ending: null,
    });
    expect(match.view.rides.map(({ from, to }) => `${from}>${to}`)).toEqual([
      '55>44',
      '44>37',
      '4>15',
      '4>47',
      '44>38',
    ]);
    expect(match.view.cells.filter(Boolean)).toHaveLength(50);
  });

  test.each([
    ['a file', () => open('hunt')],
    ['a replay link', () => opened(readReplay(fixture('hunt.link')))],
  ])('a wrapped hunt against the rival, from %s', (_, read) => {
    const match = read();
    expect(match.settings).toMatchObject({ mode: 'hunt', seed: 'café 🦇', rows: 7, cols: 9, wrap: true, start: '2,3' });
    expect([match.actions.length, match.undos, match.hints]).toEqual([20, 2, 2]);
    expect(match.view).toMatchObject({
      heroes: [
        { at: 61, arrows: 3, computer: false },
        { at: 51, arrows: 5, computer: true },
      ],
      rides: [
        { from: 31, to: 57 },
        { from: 58, to: 61 },
      ],
      misses: [39],
      player: 0,
      ending: null,
    });
    expect(match.view.cells.filter(Boolean)).toHaveLength(38);
  });

  test('Dragon Slayer, facing the dragon without the shield', () => {
    const match = open('slayer');
    expect(match.settings).toEqual({ mode: 'slayer', seed: 'amber-wren', rows: 4, cols: 4, health: 5 });
    expect([match.actions.length, match.undos, match.hints]).toEqual([19, 1, 0]);
    expect(match.view).toMatchObject({
      heroes: [{ at: 4, health: 3, items: ['sword'] }],
      battle: { foe: { name: 'Dragon' }, round: 0 },
      ending: null,
    });
  });

  test('a duel with the dragon stunned', () => {
    const match = open('duel');
    expect(match.settings).toEqual({ mode: 'duel', seed: 'iron-lark', bout: 12 });
    expect(match.actions).toEqual([{ type: 'hit' }, { type: 'shoot' }, { type: 'potion' }, { type: 'guard' }]);
    expect(match.assisted).toBe(false);
    expect(match.view).toMatchObject({
      heroes: [{ name: 'Barbarian', health: 26, potions: 1, arrows: 1 }],
      battle: { foeHealth: 33, round: 4, stunned: true },
      ending: null,
    });
  });
});

describe.each([
  'format-1',
  'format-2',
  'floors',
  'sentries',
  'prizes',
  'omens',
  'riddles',
  'sneaks',
  'crowns',
  'ransoms',
  'partings',
])('%s opens whole, and stays so when saved again', (folder) => {
  test.each(Object.entries(JSON.parse(fixture(`${folder}.expected.json`))))('%s', (name, facts) => {
    const text = fixture(`${folder}/${name}`);
    const match = opened(name.endsWith('.link') ? readReplay(text) : load(text));
    expect(factsOf(match)).toEqual(facts);
    expect(reloaded(match).record()).toEqual(match.record());
  });
});

test('the rooms of a file of format 2 show the clues that it gives them', () => {
  const { view } = opened(load(fixture('format-2/silent-rooms.json')));
  expect([0, 1, 2].map((room) => cluesAt(view, room).map(({ kind }) => kind))).toEqual([
    ['draft', 'wings', 'stench'],
    [],
    ['stench'],
  ]);
});

test.each([
  ['a file', () => load(fixture('format-2/quest.json'))],
  ['a link', () => readReplay(fixture('format-2/quest.link'))],
])('a walk in %s of format 2 is undone as one', (_, read) => {
  const match = opened(read());
  match.undo();
  expect(match.actions).toHaveLength(4);
});
