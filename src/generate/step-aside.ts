import { type Random, shuffle } from '../core/random.ts';
import type { Board } from '../core/reason/rounds.ts';
import { landmarksOf, type Scenario } from '../core/rules/scenario.ts';
import { Survey } from './survey.ts';

/**
 * The same cave, with all foes but the landmarks moved out of the way, as far as there is room. The way
 * through a deep cave is narrow, and in a large one too many of them block it for a hero to survive.
 */
export function stepAside(scenario: Scenario, board: Board, random: Random): Scenario {
  const { foes } = scenario;
  const occupants = scenario.occupants.slice();
  const survey = new Survey(board, scenario);
  survey.play(survey.readings[0], true);
  const { entered } = survey.rounds;

  const reached = new Set(entered.slice(0, 1));
  const crossed = new Set<number>();
  for (const room of entered) {
    if (foes[occupants[room] - 1]?.victory) continue;
    for (const next of board.neighbours[room]) {
      if (reached.has(next) || !survey.rounds.isEntered(next)) continue;
      reached.add(next);
      crossed.add(room);
    }
  }
  const nooks = shuffle(
    random,
    entered.slice(1).filter((room) => !crossed.has(room) && !occupants[room]),
  );
  for (const { room } of landmarksOf(scenario)) crossed.delete(room);
  for (const room of crossed) {
    const nook = occupants[room] ? nooks.pop() : undefined;
    if (nook !== undefined) [occupants[nook], occupants[room]] = [occupants[room], 0];
  }
  return { ...scenario, occupants };
}
