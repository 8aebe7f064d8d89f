import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BATS, PIT, WUMPUS } from '../../src/core/rules/scenario.ts';
import { buildScenario } from '../../src/modes/build.ts';
import { caveSettings, runs } from '../support/arbitraries.ts';
import { legalSettings } from '../support/table.ts';

// The geometry is worked out afresh here, cell by cell, so that it checks the core's.
const STEPS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

/** Each side of a cell that faces another cell. */
function sidesOf({ rows, cols, wrap, cells }, cell) {
  return STEPS.flatMap(([down, right], dir) => {
    const [row, col] = [Math.floor(cell / cols) + down, (cell % cols) + right];
    if (!wrap && (row < 0 || col < 0 || row === rows || col === cols)) return [];
    return { dir, next: ((row + rows) % rows) * cols + ((col + cols) % cols), open: (cells[cell] & (1 << dir)) !== 0 };
  });
}

/** The cells that can be entered from `start`, without going through a blocked one. */
function reach(cave, start, isBlocked = (_cell) => false) {
  const reached = new Set([start]);
  for (const cell of reached) {
    if (!isBlocked(cell)) for (const { next, open } of sidesOf(cave, cell)) if (open) reached.add(next);
  }
  return reached;
}

const where = (layer, wanted) => [...layer.keys()].filter((cell) => wanted(layer[cell], cell));
const exitsOnly = ({ cave }) => [...cave.cells].map((cell) => cell & 15);

describe('every legal cave', { timeout: 60_000 }, () => {
  let built: { settings; scenario }[];

  /** The caves are built once and shared, as a search for a fair one costs more than all the checks. */
  function forAll(check) {
    built ??= fc.sample(caveSettings(), runs(250)).map((given) => {
      const settings = legalSettings(given);
      return { settings, scenario: buildScenario(settings) };
    });
    for (const { settings, scenario } of built) {
      try {
        check(settings, scenario);
      } catch (cause) {
        throw new Error(JSON.stringify(settings), { cause });
      }
    }
  }

  test('is connected, with exactly its walls, each seen from both sides', () => {
    forAll(({ rows, cols, wrap, walls }, { cave }) => {
      expect(cave).toMatchObject({ rows, cols, wrap });
      expect(reach(cave, 0).size).toBe(rows * cols);
      const sides = [...cave.cells.keys()].flatMap((cell) => sidesOf(cave, cell));
      expect(sides.filter(({ open }) => !open).length).toBe(2 * walls);
      expect(sides.filter(({ dir, next, open }) => open !== Boolean(cave.cells[next] & (1 << (dir ^ 2))))).toEqual([]);
    });
  });

  test('has tunnels only where they are on, each with two exits and nothing in it', () => {
    forAll(({ tunnels }, { cave, hazards, occupants, heroes }) => {
      const isProper = (cell) =>
        tunnels &&
        sidesOf(cave, cell).filter(({ open }) => open).length === 2 &&
        !hazards[cell] &&
        !occupants[cell] &&
        heroes.every(({ start }) => start !== cell);
      expect(where(cave.cells, (byte, cell) => !(byte & 16) && !isProper(cell))).toEqual([]);
    });
  });

  test('has exactly its pits and bats, and one Wumpus that is not in a pit', () => {
    forAll(({ pits, bats }, { hazards }) => {
      const counts = [PIT, BATS, WUMPUS].map((hazard) => where(hazards, (flags) => flags & hazard).length);
      expect(counts).toEqual([pits, bats, 1]);
      expect(where(hazards, (flags) => flags & PIT && flags & WUMPUS)).toEqual([]);
    });
  });

  test('has exactly its monsters, two guardians and a dragon, none with a hazard', () => {
    forAll(({ mode, monsters }, { hazards, occupants, foes }) => {
      const held = where(occupants, Boolean).map((cell) => foes[occupants[cell] - 1].prize?.kind ?? 'dragon');
      expect(held.length).toBe(mode === 'quest' ? monsters + 3 : 0);
      const goals = held.filter((kind) => ['dragon', 'shield', 'sword'].includes(kind));
      expect(goals.sort()).toEqual(mode === 'quest' ? ['dragon', 'shield', 'sword'] : []);
      expect(where(occupants, (occupant, cell) => occupant && hazards[cell])).toEqual([]);
    });
  });

  test('starts each player in an empty room of their own, the first where asked', () => {
    forAll(({ players = 1, rival, start, cols }, { hazards, occupants, heroes }) => {
      const starts = heroes.map((hero) => hero.start);
      expect(new Set(starts).size).toBe(players);
      expect(starts.filter((cell) => hazards[cell] || occupants[cell])).toEqual([]);
      expect(heroes.filter((hero) => hero.computer)).toEqual(rival ? [heroes[1]] : []);
      if (start) expect(`${Math.floor(starts[0] / cols)},${starts[0] % cols}`).toBe(start);
    });
  });

  test('has a way to each objective that crosses no pit, Wumpus or dragon', () => {
    forAll(({ mode }, { cave, hazards, occupants, foes, heroes }) => {
      const foeIn = (cell) => foes[occupants[cell] - 1];
      const isBlocked = (cell) => hazards[cell] & (PIT | WUMPUS) || foeIn(cell)?.victory;
      const objectives = where(hazards, (flags, cell) =>
        mode === 'hunt' ? flags & WUMPUS : foeIn(cell)?.victory || /sword|shield/.test(foeIn(cell)?.prize?.kind),
      );
      for (const { start } of heroes) {
        const reached = reach(cave, start, isBlocked);
        expect(objectives.filter((cell) => !reached.has(cell))).toEqual([]);
      }
    });
  });

  test('keeps its maze whatever the mode, hazards, tunnels and start', () => {
    forAll(({ seed, rows, cols, walls, wrap }, scenario) => {
      const bare = { mode: 'hunt', seed, rows, cols, walls, wrap, pits: 0, bats: 0, tunnels: false, fair: false };
      expect(exitsOnly(buildScenario(legalSettings(bare)))).toEqual(exitsOnly(scenario));
    });
  });
});
