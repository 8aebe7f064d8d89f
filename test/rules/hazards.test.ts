import { describe, expect, test } from 'vitest';
import { BATS, PIT, WUMPUS } from '../../src/core/rules/scenario.ts';
import { cluesAt } from '../../src/core/view/clues.ts';
import { ENTERED } from '../../src/core/view/view.ts';
import { foe, QUEST } from '../support/maps.ts';
import { readingsOf, Table, typesOf, withManyBatSeeds } from '../support/table.ts';

describe('clues', () => {
  test('count the adjacent rooms that hold pits and bats, and tell of the Wumpus', () => {
    const game = Table.drawn(`
      o-P-o
        |
      Q-@-X
        |
      o-B-o`);
    expect(game.clues).toEqual({ draft: 2, wings: 3, stench: true });
    expect(game.opening.at(-1)).toMatchObject({ type: 'sensed', firstVisit: true });
    expect(readingsOf(game.opening.at(-1).clues)).toEqual({ draft: 2, wings: 3, stench: true });
  });

  test('pass through a tunnel of any length, but not through a room or a wall', () => {
    const game = Table.drawn(`
      @-+-+-+-P
      |
      o-B-o-o-o
      |
      W-o-o-o-o`);
    expect(game.clues).toEqual({ draft: 1, wings: 0, stench: false });
    expect(game.after('s').clues).toEqual({ draft: 0, wings: 1, stench: true });
    const walled = Table.drawn(`
      @ P
      | |
      o-o`);
    expect(walled.clues.draft).toBe(0);
  });

  test('never change, as nothing moves', () => {
    const game = Table.drawn('o-@-W');
    expect(game.do('W1 we').at(-1)).toMatchObject({ type: 'sensed', firstVisit: false });
    expect(game.clues.stench).toBe(true);
    expect(game.after('E1').view.ending.outcome).toBe('slew-wumpus');
  });

  test('the totals are shown', () => {
    expect(Table.drawn('@-o-P-Q-X-B-g', { foes: { g: foe() } }).view.totals).toEqual({ pits: 2, bats: 3, foes: 1 });
  });
});

describe('deadly rooms', () => {
  test.each([
    ['@-P-W', 'fell', 'pit', PIT],
    ['@-W-o', 'eaten', 'eaten', WUMPUS],
  ])('entering the middle of %s loses, and shows nothing beyond', (drawing, event, outcome, hazard) => {
    const game = Table.drawn(drawing);
    expect(typesOf(game.do('e'))).toEqual(['moved', event, 'ended']);
    expect(game.view.ending).toEqual({ status: 'lost', outcome, winner: null });
    expect(game.view.known[1]).toBe(ENTERED | hazard);
    expect(game.lit).toEqual(['0,0', '0,1']);
  });

  test('nothing can be done after the end, and only then is the cave revealed', () => {
    const game = Table.drawn('@-P-W');
    expect(game.reveal()).toBeNull();
    game.do('e');
    for (const action of ['w', 'E1', 'q', 'p']) expect(game.refusalOf(action)).toBe('game-over');
    expect([...game.reveal().hazards]).toEqual([0, PIT, WUMPUS]);
  });

  test('resigning loses', () => {
    expect(Table.drawn('@-W').after('q').view.ending).toEqual({ status: 'lost', outcome: 'resigned', winner: null });
  });
});

describe('bats', { timeout: 30_000 }, () => {
  test.each(['@-B-o', '@-X-o', '@-Q-o'])('grab in 48 to 52 percent of 10,000 entries to %s', (drawing) => {
    const grabs = withManyBatSeeds(10_000, drawing).filter((game) => game.do('e')[1].type === 'carried').length;
    expect(grabs).toBeGreaterThanOrEqual(4800);
    expect(grabs).toBeLessThanOrEqual(5200);
  });

  test('grab in 48-52% of 10,000 entries within one game', () => {
    const game = Table.drawn('@-B');
    for (let entry = 0; entry < 10_000; entry++) if (game.after('e').at === '0,1') game.do('w');
    expect(game.view.rides.length).toBeGreaterThanOrEqual(4800);
    expect(game.view.rides.length).toBeLessThanOrEqual(5200);
  });

  test.each([
    ['@-B', 'moved ducked sensed'],
    ['@-Q', 'moved ducked fell ended'],
    ['@-X', 'moved ducked eaten ended'],
  ])('get their chance first in %s, and whoever ducks meets the room', (drawing, ducking) => {
    const stories = withManyBatSeeds(30, drawing).map((game) => typesOf(game.do('e')).join(' '));
    expect(new Set(stories)).toEqual(new Set([ducking, 'moved carried sensed']));
  });

  test('drop the hero evenly in every other room, but not in a tunnel or on a living foe', () => {
    const games = withManyBatSeeds(2000, '@-B-+-o-g-P-W', { foes: { g: foe() } });
    const drops = games.flatMap((game) => game.after('e').view.rides.map(({ to }) => to));
    expect(new Set(drops)).toEqual(new Set([0, 3, 5, 6]));
    for (const room of new Set(drops)) {
      expect(drops.filter((to) => to === room).length / drops.length).toBeCloseTo(0.25, 1);
    }
  });

  test('may drop the hero where a foe has been beaten, until that is undone', () => {
    const games = withManyBatSeeds(60, 'g-@-B', { foes: { g: foe({ health: 1 }) } });
    const drops = () => new Set(games.flatMap((game) => game.view.rides.map(({ to }) => to)));
    for (const game of games) game.do('whee');
    expect(drops()).toEqual(new Set([0, 1]));
    for (const game of games) {
      while (game.actions.length > 0) game.undo();
      game.do('e');
    }
    expect(drops()).toEqual(new Set([1]));
  });

  test('a ride can kill', () => {
    const carried = withManyBatSeeds(60, '@-B-P-W').filter((game) => game.after('e').view.rides.length > 0);
    expect(new Set(carried.map((game) => game.view.ending?.outcome))).toEqual(new Set([undefined, 'pit', 'eaten']));
  });

  test('rides chain, each from where the last one ended', () => {
    const chains = withManyBatSeeds(200, '@-B-B-B-B').map((game) => game.after('e').view.rides);
    expect(Math.max(...chains.map((rides) => rides.length))).toBeGreaterThanOrEqual(3);
    for (const rides of chains) {
      expect(rides.map(({ from }) => from)).toEqual([1, ...rides.map(({ to }) => to)].slice(0, -1));
      expect(rides.filter(({ from, to }) => from === to)).toEqual([]);
    }
  });

  test.each(['@-B-o-o-o', '@-Q-o-o-o', '@-X-o-o-o'])('a ride from %s teaches of the bats and no more', (drawing) => {
    const game = withManyBatSeeds(40, drawing).find((tried) => tried.after('e').at === '0,4');
    expect(game.view.known[1]).toBe(BATS);
    expect(cluesAt(game.view, 1)).toEqual([]);
    expect(game.exitsAt('0,1')).toBe('w');
    expect(game.lit).toEqual(['0,0', '0,1', '0,3', '0,4']);
  });
});

describe('the dead Wumpus of a quest', () => {
  test('leaves no stench, in rooms old or new', () => {
    const game = Table.drawn('@-W-o', { rules: QUEST }).after('E1');
    expect(game.view).toMatchObject({ wumpus: 'dead', ending: null });
    expect(game.clues.stench).toBe(false);
    expect(game.after('ee').clues.stench).toBe(false);
  });

  test('leaves its prize in its room, to be taken once', () => {
    const game = Table.drawn('@-W-o', { rules: QUEST }).after('E1');
    expect(game.hero.strength).toBe(7);
    expect(game.do('e').at(-1)).toMatchObject({ type: 'gained', prize: { kind: 'trophy' }, amount: 2 });
    expect(game.after('ew').hero.strength).toBe(9);
  });

  test('leaves its prize for whoever ducks its bats, and not for one carried off', () => {
    const games = withManyBatSeeds(20, '@-X', { rules: QUEST }).map((game) => game.after('E1 e'));
    expect(new Set(games.map((game) => `${game.at} ${game.hero.strength}`))).toEqual(new Set(['0,0 7', '0,1 9']));
  });

  test('cannot be killed twice', () => {
    expect(Table.drawn('@-W', { rules: QUEST }).after('E1').do('E1')).toMatchObject([{ type: 'shot', hit: false }]);
  });
});
