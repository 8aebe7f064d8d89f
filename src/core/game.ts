import { Advisor } from './advise/advisor.ts';
import type { Action, Refusal } from './rules/actions.ts';
import { shoot } from './rules/arrows.ts';
import type { GameEvent } from './rules/events.ts';
import { drinkAtLeisure, fight } from './rules/fighting.ts';
import { actOnRoom, arrive, settleFloor } from './rules/floors.ts';
import { choose, takeCrown, takeStairs, trade } from './rules/runs.ts';
import type { Scenario } from './rules/scenario.ts';
import { reportCornered, sneak } from './rules/sneaking.ts';
import { knockOut, passTurn } from './rules/turns.ts';
import { canSkipTo, enterRoom, walk } from './rules/walking.ts';
import { lightRoom, recountClues } from './rules/witness.ts';
import { createWorld, report, type World } from './rules/world.ts';
import { isDimmed, shownClues } from './view/floor.ts';
import { refusalOf } from './view/options.ts';
import { corneredRooms } from './view/stealth.ts';
import { type FloorView, heroOnTurn, type View } from './view/view.ts';

export type Result = { readonly events: readonly GameEvent[] } | { readonly refusal: Refusal };

/** The cave's secrets, which players get to see once the game is over. */
export type Reveal = Pick<Scenario, 'cave' | 'hazards' | 'occupants' | 'foes'>;

/** One game under the rules: a scenario goes in, then actions, and out come events and the view. */
export class Game {
  /** Changed in place by each action and each rewind. */
  readonly view: View;
  readonly advisor: Advisor;
  /** What happened before the first action. */
  readonly opening: readonly GameEvent[];
  readonly #world: World;
  readonly #rewindable: boolean;

  /** A game that is only played forwards, as in a proof, is faster and smaller without `rewindable`. */
  constructor(scenario: Scenario, { rewindable = true } = {}) {
    const world = createWorld(scenario);
    this.#world = world;
    this.#rewindable = rewindable;
    this.view = world.view;
    const [first, ...others] = scenario.heroes;
    report(world, { type: 'began', at: first.start });
    if (world.view.floor) arrive(world, world.view.floor);
    else enterRoom(world, first.start, null);
    for (const { start } of others) lightRoom(world, start);
    this.opening = world.events;
    this.advisor = new Advisor(world.view, world.journal);
  }

  apply(action: Action): Result {
    const world = this.#world;
    const { view } = world;
    const refusal = refusalOf(view, action);
    if (refusal) return { refusal };
    if (this.#rewindable) world.journal.begin();
    world.events = [];

    if (view.floor) actOnFloor(world, action);
    else act(world, action);
    passTurn(world);
    this.advisor.catchUp();
    return { events: world.events };
  }

  /** Stands the hero in a room at once, if walking there would change nothing else. It saves a proof the long walks. */
  skipTo(room: number): boolean {
    if (!canSkipTo(this.#world, room)) return false;
    this.#world.journal.set(heroOnTurn(this.view), 'at', room);
    return true;
  }

  /** For a cave still being laid out: corrects the clues, after hazards were taken from rooms that were in doubt. */
  recount(rooms: readonly number[]): void {
    for (const room of rooms) recountClues(this.#world, room);
    this.advisor.catchUp();
  }

  /** Takes back the last action, with all that was learned from it. */
  rewind(): void {
    this.#world.journal.rewind();
  }

  reveal(): Reveal | null {
    return this.view.ending ? this.#world.scenario : null;
  }
}

/** Gives the floor below, if the action leads down to it. */
function act(world: World, action: Action): FloorView | null {
  const { battle } = world.view;
  if (action.type === 'descend') return takeStairs(world);
  if (action.type === 'choose') return choose(world, action.option);
  if (action.type === 'move') walk(world, action.dir);
  else if ('dir' in action) shoot(world, action);
  else if ('option' in action) takeCrown(world, action.option);
  else if (action.type === 'sneak') sneak(world, action.at);
  else if ('at' in action) actOnRoom(world, action);
  else if (action.type === 'resign') knockOut(world, 'resigned');
  else if (action.type === 'trade') trade(world);
  else if (battle) fight(world, battle, action.type);
  else drinkAtLeisure(world);
  return null;
}

function actOnFloor(world: World, action: Action): void {
  const { view } = world;
  const live = shownClues(view).filter((clue) => !isDimmed(view, clue));
  const cornered = corneredRooms(view);
  if (action.type !== 'potion') world.journal.set(view.floor as FloorView, 'isBrazierFresh', false);
  const below = act(world, action);
  if (below) arrive(world, below);
  else settleFloor(world, live);
  reportCornered(world, below ? [] : cornered);
}
