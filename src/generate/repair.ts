import { BATS, type Hazard, PIT, type Scenario } from '../core/rules/scenario.ts';
import { cluesAt } from '../core/view/clues.ts';
import type { Layout } from './layout.ts';
import { Scout } from './scout.ts';

const MOST_ROUNDS = 4;

/**
 * Sends a scout along each player's paths, moving hazards out of sight wherever the proof sticks, until a fresh round
 * moves none. Gives that round's scouts, who played the cave just as it now is, or null if every round moved some.
 */
export function repair(layout: Layout, scenario: Scenario): Scout[] | null {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const lifted: Hazard[] = [];
    const scouts = layout.starts.map((start, player) => {
      const scout = new Scout(scenario, player);
      for (const path of layout.paths) {
        if (path[0] === start) scout.follow(path, (room, next) => liftHazards(layout, scout, room, next, lifted));
      }
      return scout;
    });
    if (lifted.length === 0) return scouts;
    const isUnseen = (room: number): boolean => scouts.every(({ view }) => !view.cells[room]);
    for (const hazard of [PIT, BATS] as const) {
      layout.scatterHazard(hazard, lifted.filter((kind) => kind === hazard).length, isUnseen);
    }
  }
  return null;
}

/** Takes away the unlocated hazards that `room` warns of and that cast doubt on `next`. False if there are none. */
function liftHazards({ hazards }: Layout, scout: Scout, room: number, next: number, lifted: Hazard[]): boolean {
  const { game, view, knowledge } = scout;
  const emptied: number[] = [];
  for (const clue of cluesAt(view, room)) {
    const deductions = knowledge.deductionsOf(clue.hazard);
    if (!deductions || deductions.isClear(next) || deductions.holds(next)) continue;
    for (const culprit of deductions.remainderOf(clue).open) {
      if (!(hazards[culprit] & clue.hazard)) continue;
      hazards[culprit] &= ~clue.hazard;
      lifted.push(clue.hazard);
      emptied.push(culprit);
    }
  }
  game.recount(emptied);
  return emptied.length > 0;
}
