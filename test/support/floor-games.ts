import { pick, type Random, randomBelow } from '../../src/core/random.ts';
import { type Action, isRoomAction } from '../../src/core/rules/actions.ts';
import { type Level, PIT, type Scenario, WUMPUS } from '../../src/core/rules/scenario.ts';
import { refusalOf } from '../../src/core/view/options.ts';
import { livingHazards } from '../../src/core/view/view.ts';
import type { Match } from '../../src/play/match.ts';
import { EVERY_ACTION } from '../../src/play/played.ts';

export function levelsOf(scenario: Scenario): Level[] {
  return [scenario, ...(scenario.run?.levels ?? [])];
}

/** The secrets of the floor that a match is on. */
export function presentLevel(match: Match): Level {
  return levelsOf(match.record().scenario).find(({ floor }) => floor.things === match.view.floor.things);
}

function wouldSlip(match: Match, action: Action): boolean {
  if (!isRoomAction(action)) return false;
  const truth = presentLevel(match).hazards[action.at] & livingHazards(match.view);
  return truth !== { enter: 0, chart: PIT, shoot: WUMPUS }[action.type];
}

/** A legal action: a hint, a lucky guess, or now and then a slip. A run forgives little, so most are sound. */
export function chooseOnFloor(match: Match, random: Random): Action {
  const { view, advisor } = match;
  if (random() < (view.battle ? 0.8 : 0.5)) {
    const { action } = advisor.hint();
    if (action.type !== 'resign' || random() < 0.1) return action;
  }
  const legal = EVERY_ACTION.filter((action) => action.type !== 'resign' && !refusalOf(view, action));
  const sound = legal.filter((action) => !wouldSlip(match, action));
  const choices = sound.length > 0 && random() > (view.run ? 0.03 : 0.15) ? sound : legal;
  // By type first, or the many rooms would crowd out the stairs and the potion.
  const { type } = pick(random, choices) ?? { type: 'resign' };
  const wanted = random() < 0.8 ? type : pick(random, [...new Set(choices.map((action) => action.type))]);
  return (
    pick(
      random,
      choices.filter((action) => action.type === wanted),
    ) ?? { type: 'resign' }
  );
}

/** Any action that a floor knows, mostly not legal. */
export function anyOnFloor(random: Random): Action {
  const type = pick(random, ['enter', 'chart', 'shoot', 'sneak'] as const);
  const plain = pick(random, ['hit', 'guard', 'potion', 'shoot', 'run', 'skill', 'descend', 'trade'] as const);
  return pick(random, [
    { type, at: pick(random, [-1, 81, 0.5]) },
    { type, at: randomBelow(random, 81) },
    { type: pick(random, ['choose', 'crown'] as const), option: randomBelow(random, 5) - 1 },
    { type: 'move', dir: 0 },
    { type: plain },
  ]);
}

/** Follows the hints until the match stands as wanted, or is over. */
export function hintedUntil<T extends Match>(match: T, isThere: (match: T) => unknown = () => false): T {
  while (!match.view.ending && !isThere(match)) match.play(match.advisor.hint().action);
  return match;
}
