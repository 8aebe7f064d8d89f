import { describe, expect, test } from 'vitest';
import { resolveSettings } from '../../src/modes/resolve.ts';

/** Settings are written as in a link. */
const resolve = (query: string) => resolveSettings(new URLSearchParams(query));
const messages = (query: string) => resolve(query).problems.map(({ message }) => message);

function accepted(query: string) {
  expect(messages(query)).toEqual([]);
  return resolve(query).settings;
}

describe('defaults', () => {
  const cave = { seed: 's', difficulty: 'normal', rows: 12, cols: 12, wrap: false, tunnels: true, fair: true };

  test('are complete for each mode, and hold nothing of another', () => {
    const figures = { walls: 46, pits: 22, bats: 4, arrows: 3 };
    expect(accepted('seed=s')).toEqual({ mode: 'quest', ...cave, ...figures, monsters: 5, hero: 'knight' });
    expect(accepted('seed=s&mode=hunt')).toEqual({ mode: 'hunt', ...cave, ...figures, players: 1, rival: false });
    expect(accepted('seed=s&mode=slayer')).toEqual({ mode: 'slayer', seed: 's', rows: 4, cols: 4, health: 5 });
    expect(accepted('seed=s&mode=duel')).toEqual({ mode: 'duel', seed: 's', bout: 1 });
  });

  test('the seed is two random words', () => {
    const seeds = Array.from({ length: 20 }, () => accepted('').seed);
    for (const seed of seeds) expect(seed).toMatch(/^[a-z]+-[a-z]+$/);
    expect(new Set(seeds).size).toBeGreaterThan(1);
  });

  test.each([
    ['difficulty=easy', { rows: 8, cols: 8, walls: 22, pits: 7, bats: 1, arrows: 3, monsters: 1 }],
    ['difficulty=hard', { rows: 16, cols: 16, walls: 74, pits: 44, bats: 9, arrows: 2, monsters: 10 }],
    ['difficulty=hard&rows=16&pits=1', { cols: 16, pits: 1, bats: 9 }],
    ['rows=24&cols=24', { walls: 201, pits: 88, bats: 16, monsters: 20, arrows: 3 }],
    ['rows=36&cols=36', { pits: 132, bats: 36, monsters: 45 }],
    ['wrap=on', { walls: 55 }],
    ['pits=139', { monsters: 0 }],
    ['monsters=137', { pits: 2, bats: 3 }],
    ['mode=hunt&rival=on', { players: 2 }],
    ['mode=duel&potions=2', { hero: 'knight', foe: 'Dragon:7,4,50,1', potions: 2 }],
  ])('%s supplies %o', (query, expected) => {
    expect(accepted(query)).toMatchObject(expected);
  });
});

test.each([
  ['', 'rows', 3, 1000],
  ['mode=hunt', 'cols', 3, 1000],
  ['mode=slayer', 'rows', 3, 1000],
  ['rows=4&cols=5', 'walls', 0, 12],
  ['rows=4&cols=5&wrap=on', 'walls', 0, 21],
  ['mode=hunt&rows=3&cols=3', 'pits', 0, 7],
  ['mode=hunt&rows=3&cols=3', 'bats', 0, 8],
  ['mode=hunt&rows=3&cols=3&players=2', 'pits', 0, 6],
  ['mode=hunt&rows=3&cols=3&rival=on', 'bats', 0, 7],
  ['rows=3&cols=3', 'pits', 0, 4],
  ['rows=3&cols=3', 'bats', 0, 5],
  ['rows=3&cols=3&monsters=3', 'pits', 0, 1],
  ['rows=3&cols=3&monsters=3', 'bats', 0, 2],
  ['rows=3&cols=3&pits=0&bats=0', 'monsters', 0, 4],
  ['rows=3&cols=3', 'monsters', 0, 4],
  ['', 'arrows', 1, 99],
  ['mode=slayer', 'health', 1, 9999],
  ['mode=duel', 'potions', 0, 9],
])('with "%s", %s runs from %i to %i, and the refusal says so', (others, name, min, max) => {
  for (const value of [min, max]) expect(accepted(`${others}&${name}=${value}`)[name]).toBe(value);
  for (const value of [min - 1, max + 1]) {
    expect(messages(`${others}&${name}=${value}`)).toEqual([`${name} must be ${min} to ${max}, not "${value}".`]);
  }
});

describe('input as people type it', () => {
  test.each([
    [' Mode = HUNT ', { mode: 'hunt' }],
    ['difficulty=Hard%0D%0A&hero=RANGER', { difficulty: 'hard', hero: 'ranger' }],
    ['%EF%BB%BFrows=010&cols=１２', { rows: 10, cols: 12 }],
    ['rows=1,000&cols=1 000&pits=12,345', { rows: 1000, cols: 1000, pits: 12345 }],
    ['rows=&pits= ', { rows: 12, pits: 22 }],
    ['rows=5&ROWS=5', { rows: 5 }],
    ['seed=  Misty Otter ', { seed: 'misty otter' }],
    ['seed=CAFE%CC%81', { seed: 'caf\u00e9' }],
    [`seed=${'🐉'.repeat(200)}`, { seed: '🐉'.repeat(200) }],
    ['start=(3, 11)', { start: '3,11' }],
    ['start=03 4', { start: '3,4' }],
    ['mode=duel&bout=Classic', { bout: 'classic' }],
    ['mode=duel&bout=12', { bout: 12 }],
    ['mode=duel&hero= Sir Ann : 1, 2, 3, 4 &foe=a:b:0/0/1/9999', { hero: 'Sir Ann:1,2,3,4', foe: 'a:b:0,0,1,9999' }],
  ])('%s', (query, expected) => {
    expect(accepted(query)).toMatchObject(expected);
  });

  test.each(['wrap', 'tunnels', 'fair', 'rival'])('%s takes every spelling of a switch', (name) => {
    for (const on of ['on', 'TRUE', 'Yes', '1']) expect(accepted(`mode=hunt&${name}=${on}`)[name]).toBe(true);
    for (const off of ['OFF', 'false', 'no', '0']) expect(accepted(`mode=hunt&${name}=${off}`)[name]).toBe(false);
  });

  test('JSON gives numbers, booleans, null and a cell as a pair', () => {
    const { settings, problems } = resolveSettings({ seed: 7, pits: 0, tunnels: false, bats: null, start: [3, 4] });
    expect(problems).toEqual([]);
    expect(settings).toMatchObject({ seed: '7', pits: 0, tunnels: false, bats: 4, start: '3,4' });
  });
});

describe('a refusal names the setting and the cause', () => {
  test.each([
    ['mode=chess', 'mode must be quest, hunt, slayer, duel, trial or descent, not "chess".'],
    ['difficulty=2', 'difficulty must be easy, normal or hard, not "2".'],
    ['wrap=maybe', 'wrap must be on or off, not "maybe".'],
    ['rows=3.5', 'rows must be 3 to 1000, not "3.5".'],
    ['rows=1,0', 'rows must be 3 to 1000, not "1,0".'],
    ['rows=1e2', 'rows must be 3 to 1000, not "1e2".'],
    ['rows=%1B[2J', 'rows must be 3 to 1000, not "\ufffd[2J".'],
    ['start=12,0', 'start must be row,col from 0,0 to 11,11, not "12,0".'],
    ['hero=Ann:1,2,3,4', 'hero must be knight, barbarian or ranger, not "Ann:1,2,3,4".'],
    ['mode=hunt&players=3', 'players must be 1 or 2, not "3".'],
    ['mode=duel&bout=13', 'bout must be 1 to 12 or classic, not "13".'],
    [`seed=${'x'.repeat(201)}`, `seed must be text of up to 200 characters, not "${'x'.repeat(40)}…".`],
    ['colour=red', 'There is no setting called "colour".'],
    ['__proto__=1', 'There is no setting called "__proto__".'],
    ['rows=5&rows=6', 'rows is given twice, as "5" and "6".'],
    ['players=2', 'players is a setting of hunt, not of quest.'],
    ['mode=hunt&monsters=139', 'monsters is a setting of quest, not of hunt.'],
    ['mode=hunt&monsters=139&pits=20', 'monsters is a setting of quest, not of hunt.'],
    ['mode=slayer&pits=0', 'pits is a setting of quest and hunt, not of slayer.'],
    ['mode=duel&rows=5', 'rows is a setting of quest, hunt and slayer, not of duel.'],
    ['mode=hunt&rival=on&players=1', 'players conflicts with rival, which needs 2 players.'],
    ['mode=duel&bout=3&foe=A:1,1,1,1', 'foe conflicts with bout, which sets both fighters.'],
    ['mode=duel&bout=classic&hero=knight', 'hero conflicts with bout, which sets both fighters.'],
    ['mode=duel&bout=3&potions=0', 'potions conflicts with bout, which sets both fighters.'],
  ])('%s', (query, message) => {
    expect(messages(query)).toEqual([message]);
  });

  test.each([
    'A:1,1,0,1',
    'A:10000,1,1,1',
    'A:1,1,1',
    'A:1,1,1,1,1',
    'A:-1,1,1,1',
    ':1,1,1,1',
    '1,1,1,1',
    `${'x'.repeat(25)}:1,1,1,1`,
  ])('the fighter %s', (foe) => {
    expect(messages(`mode=duel&foe=${foe}`)).toEqual([
      expect.stringMatching(/^foe must be Name:strength.*health at least 1/),
    ]);
  });

  test('a list or an object is no value, however deep', () => {
    for (const seed of [{}, [1], JSON.parse('['.repeat(30_000) + ']'.repeat(30_000))]) {
      expect(resolveSettings({ seed }).problems).toEqual([
        { name: 'seed', message: 'seed must be one value, not a list or an object.' },
      ]);
    }
  });
});
