import { adjacentRooms, destination } from '../../src/core/cave/passages.ts';
import { Game } from '../../src/core/game.ts';
import { type Scenario, WUMPUS } from '../../src/core/rules/scenario.ts';
import { findRoute } from '../../src/core/view/routes.ts';
import { heroOnTurn, isVisited } from '../../src/core/view/view.ts';

const isSafe = ({ certain, maybe }) => (certain | maybe) === 0;

/** Plays the hints to the end, and judges each move by the notes rather than by what the hint says of itself. */
export function followHints(scenario: Scenario, game = new Game(scenario, { rewindable: false })) {
  const { view, advisor } = game;
  const report = { won: false, guesses: 0 };
  while (!view.ending) {
    const { action, certain } = advisor.hint();
    let proven = certain;
    if (action.type === 'move') {
      const room = destination(view, heroOnTurn(view).at, action.dir);
      proven &&= isSafe(advisor.note(room, 'full'));
    }
    if (!proven) report.guesses++;
    act(game, action);
  }
  return { ...report, won: view.ending.status === 'won' };
}

/** The rival against a human who follows the hints. */
export function race(game: Game, turns = Infinity) {
  const actions = [];
  while (!game.view.ending && actions.length < turns) {
    actions.push(heroOnTurn(game.view).computer ? game.advisor.rivalAction() : game.advisor.hint().action);
    act(game, actions.at(-1));
  }
  return actions;
}

export function act(game: Game, action): void {
  const result = game.apply(action);
  if ('refusal' in result) throw new Error(`${JSON.stringify(action)} was refused: ${result.refusal}`);
}

/** Walks to the nearest goal, if there is one. */
export function walkTo(game: Game, isGoal: (room: number) => boolean): boolean {
  const route = findRoute(game.view, heroOnTurn(game.view).at, isGoal);
  for (const dir of route?.moves ?? []) act(game, { type: 'move', dir });
  return route !== null;
}

export function enterSafeRoom(game: Game): boolean {
  return walkTo(game, (room) => !isVisited(game.view, room) && isSafe(game.advisor.note(room, 'full')));
}

export function distancesFrom(cave, origin: number): Map<number, number> {
  const distances = new Map([[origin, 0]]);
  for (const [room, moves] of distances) {
    for (const next of adjacentRooms(cave, room)) if (!distances.has(next)) distances.set(next, moves + 1);
  }
  return distances;
}

export function goalOf({ hazards, occupants, foes }: Scenario): number {
  const dragon = occupants.findIndex((entry) => foes[entry - 1]?.victory);
  return dragon >= 0 ? dragon : hazards.findIndex((flags) => flags & WUMPUS);
}

/** No more than half of the rooms are farther from the start than the goal. */
export function isGoalFar(scenario: Scenario): boolean {
  const distances = distancesFrom(scenario.cave, scenario.heroes[0].start);
  const toGoal = distances.get(goalOf(scenario));
  return [...distances.values()].filter((moves) => moves > toGoal).length < distances.size / 2;
}
