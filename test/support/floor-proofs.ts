import { expect } from 'vitest';
import { PIT, WUMPUS } from '../../src/core/rules/scenario.ts';
import { ENTERED, VISITED } from '../../src/core/view/view.ts';
import { agreedBy, joinedSets, roomsCounted } from '../balance/floor-grader.ts';

/** Checks a floor's proof by brute force, and gives what is then known: for each hazard, a verdict by room. */
export function followOnFloor(view, level, proof): Record<number, Map<number, boolean>> {
  const rooms = [...level.hazards.keys()].filter((cell) => level.cave.cells[cell]);
  const seen = rooms.filter((room) => view.known[room] & ENTERED);
  const known = Object.fromEntries(
    [PIT, WUMPUS].map((hazard) => [hazard, new Map(seen.map((room) => [room, (level.hazards[room] & hazard) > 0]))]),
  );
  for (const { grade, hazard, clues, clear, holds } of proof) {
    const verdicts = known[hazard];
    const tallies = clues.map(({ kind, at, count }) => {
      const counted = kind === 'total' ? rooms : roomsCounted(level.cave, kind, at);
      if (kind !== 'total') {
        expect(level.clues.sets[level.clues.setOf[at]]).toContain(kind);
        const isOnShow = ['pool', 'hunger'].includes(kind) || level.floor.carved.includes(at);
        expect(isOnShow || (view.known[at] & VISITED) > 0).toBe(true);
      }
      expect(count).toBe(counted.filter((room) => level.hazards[room] & hazard).length);
      const open = counted.filter((room) => !verdicts.has(room));
      return { open, left: count - counted.filter((room) => verdicts.get(room)).length };
    });
    const apart = rooms.filter((room) => known[PIT + WUMPUS - hazard].get(room));
    const agreed = clues.length > 0 ? agreedBy(tallies) : { clear: apart, holds: [] };
    expect(clear.length + holds.length).toBeGreaterThan(0);
    expect(agreed.clear).toEqual(expect.arrayContaining(clear));
    expect(agreed.holds).toEqual(expect.arrayContaining(holds));
    if (grade > 1) {
      expect(clues).toHaveLength(grade);
      expect([...joinedSets(tallies, grade)]).toHaveLength(1);
    }
    for (const room of [...clear, ...holds]) verdicts.set(room, holds.includes(room));
  }
  return known;
}
