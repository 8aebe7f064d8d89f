import { describe, expect, test } from 'vitest';
import { EAST, exitCount, isRoom, mostWalls, NORTH, SOUTH, WEST } from '../../src/core/cave/grid.ts';
import { carveMaze } from '../../src/core/cave/maze.ts';
import { exitsOf } from '../../src/core/view/options.ts';
import { isVisited } from '../../src/core/view/view.ts';
import { caveFault, countWalls } from '../../src/save/cave-faults.ts';
import { Table } from '../support/table.ts';

describe('the maze', () => {
  const plan = { seed: 'maze', rows: 5, cols: 7, wrap: false, walls: 12, tunnels: true };

  test('a perfect maze has (rows-1)(cols-1) walls, or rows*cols+1 when wrapped', () => {
    expect(mostWalls(plan)).toBe(24);
    expect(mostWalls({ ...plan, wrap: true })).toBe(36);
  });

  test('with tunnels on, exactly the cells with two exits are tunnels', () => {
    const cave = carveMaze(plan);
    const tunnels = [...cave.cells.keys()].filter((cell) => !isRoom(cave, cell));
    expect(tunnels).not.toEqual([]);
    expect(tunnels).toEqual([...cave.cells.keys()].filter((cell) => exitCount(cave.cells[cell]) === 2));
  });

  test('with tunnels off, every cell is a room of the same maze', () => {
    const rooms = carveMaze({ ...plan, tunnels: false });
    expect(rooms.cells).toEqual(carveMaze(plan).cells.map((cell) => cell | 16));
  });

  test.each([0, 0.4, 1].flatMap((share) => [true, false].map((wrap) => ({ share, wrap }))))(
    'a cave large enough to repeat its band of chambers is connected, with exactly its walls: %j',
    ({ share, wrap }) => {
      const grid = { rows: 401, cols: 200, wrap };
      const walls = Math.round(share * mostWalls(grid));
      const cave = carveMaze({ ...plan, ...grid, walls });
      expect([caveFault(cave), countWalls(cave)]).toEqual([null, walls]);
    },
  );

  test('most loops are the open squares of chambers, which scattered walls would break up', () => {
    const [side, walls] = [40, 900];
    const { cells } = carveMaze({ ...plan, rows: side, cols: side, walls });
    const isOpen = (cell, ...dirs) => dirs.every((dir) => cells[cell] & (1 << dir));
    const squares = cells.filter((_, cell) => isOpen(cell, EAST, SOUTH) && isOpen(cell + side + 1, NORTH, WEST));
    expect(squares.length / ((side - 1) ** 2 - walls)).toBeGreaterThan(0.7);
  });

  test('even a perfect maze, when wrapped, has ways over both edges', () => {
    for (const seed of 'abcdefgh') {
      const { cells } = carveMaze({ ...plan, seed, wrap: true, walls: 36 });
      expect(cells.some((exits, cell) => cell < plan.cols && exits & (1 << NORTH))).toBe(true);
      expect(cells.some((exits, cell) => cell % plan.cols === 0 && exits & (1 << WEST))).toBe(true);
    }
  });

  test('another seed carves another maze', () => {
    expect(carveMaze({ ...plan, seed: 'mazemaze' }).cells).not.toEqual(carveMaze(plan).cells);
  });
});

describe('moving', () => {
  test('0,0 is upper left, row first', () => {
    const game = Table.drawn(`
      @-o-o
      |   |
      o-o o`);
    expect(['', 'e', 'e', 's', 'n', 'w'].map((move) => game.after(move).at)).toEqual([
      '0,0',
      '0,1',
      '0,2',
      '1,2',
      '0,2',
      '0,1',
    ]);
  });

  test('a move follows a tunnel round its bends to the next room', () => {
    const game = Table.drawn(`
      @-+ o
        | |
      o-+ o
      |   |
      +-+-+`);
    expect(game.do('e')[0]).toMatchObject({ type: 'moved', from: 0, steps: [1, 2, 3], to: game.cell('1,0') });
    expect(game.after('s').at).toBe('1,2');
  });

  test('moving or shooting into a wall is refused at no cost', () => {
    const game = Table.drawn(`
      @-o
        |
      W-o`);
    expect(['n', 's', 'w', 'S1', 'W2'].map((action) => game.refusalOf(action))).toEqual(Array(5).fill('wall'));
  });

  test('two exits may lead to one room, which is counted once', () => {
    const game = Table.drawn(`
      @-+
      | |
      +-P`);
    expect(exitsOf(game.view, 0)).toEqual([
      { dir: EAST, room: 3 },
      { dir: SOUTH, room: 3 },
    ]);
    expect(game.clues.draft).toBe(1);
  });

  test('a tunnel that returns is lit, but is no exit for a hero or an arrow', () => {
    const game = Table.drawn(`
      +-@-o
      | | |
      +-+ W`);
    expect(game.lit).toEqual(['0,0', '0,1', '0,2', '1,0', '1,1']);
    expect(exitsOf(game.view, game.hero.at)).toEqual([{ dir: EAST, room: 2 }]);
    for (const action of ['w', 's', 'W1', 'S3']) expect(game.refusalOf(action)).toBe('returning-tunnel');
  });

  test('a room is not adjacent to itself, so its own bats are no clue in it', () => {
    const drawing = `
      +-B-@
      | | |
      +-+ o`;
    const games = ['a', 'b', 'c', 'd', 'e', 'f'].map((batSeed) => Table.drawn(drawing, { batSeed }).after('w'));
    expect(games.find((game) => game.at === '0,1').clues.wings).toBe(0);
  });
});

describe('a wrapped cave', () => {
  const drawing = `
    @-o-P-
    |
    o-o-o
    |
    o-o-o
    |`;

  test('joins opposite edges', () => {
    const game = Table.drawn(drawing);
    expect(exitsOf(game.view, 0)[0]).toEqual({ dir: NORTH, room: game.cell('2,0') });
    expect(game.after('n').at).toBe('2,0');
    expect(game.after('s').at).toBe('0,0');
  });

  test('carries clues over the edge', () => {
    expect(Table.drawn(drawing).clues.draft).toBe(1);
  });

  test('has tunnels that cross the edge, and that return over it', () => {
    const game = Table.drawn(`
      @-+-+-
      |
      o-o-+-`);
    expect(game.refusalOf('e')).toBe('returning-tunnel');
    expect(game.after('sw').at).toBe('1,1');
  });
});

describe('light', () => {
  const drawing = `
    @-+-P-o
    |   | |
    o-o-o W`;

  test('reaches through the tunnels to the mouths of the adjacent rooms', () => {
    expect(Table.drawn(drawing).lit).toEqual(['0,0', '0,1', '0,2', '1,0']);
  });

  test('shows neither what an adjacent room holds nor its other exits', () => {
    const game = Table.drawn(drawing);
    expect(game.exitsAt('0,2')).toBe('w');
    expect(game.exitsAt('1,0')).toBe('n');
    expect(game.view.known[game.cell('0,2')]).toBe(0);
    expect(isVisited(game.view, game.cell('1,0'))).toBe(false);
  });

  test('spreads with each room entered, and stays', () => {
    const game = Table.drawn(drawing).after('see');
    expect(game.exitsAt('0,2')).toBe('sw');
    expect(game.after('wwn').lit).toEqual(['0,0', '0,1', '0,2', '1,0', '1,1', '1,2']);
  });
});
