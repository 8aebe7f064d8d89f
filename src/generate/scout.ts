import { Advisor } from '../core/advise/advisor.ts';
import { adjacentRooms } from '../core/cave/passages.ts';
import type { Knowledge } from '../core/reason/knowledge.ts';
import type { Scenario } from '../core/rules/scenario.ts';
import { lightRoom } from '../core/rules/witness.ts';
import { createWorld, type World } from '../core/rules/world.ts';
import { isQuiet } from '../core/view/routes.ts';
import { isVisited, type View } from '../core/view/view.ts';

/** How many rooms are searched for a way round a stuck place. A preset's whole cave is within the most. */
const PATIENCE = { most: 400, least: 25 };
/** A way round may rejoin the path this many rooms farther on. */
const LOOK_AHEAD = 12;

/**
 * One player who enters only rooms proven safe, without walking between them. Deductions only grow, so the hints, in
 * whatever order they explore, come to know all that a scout does. That lets a scout head straight for the goal.
 */
export class Scout {
  readonly world: World;
  readonly view: View;
  readonly advisor: Advisor;
  readonly knowledge: Knowledge;
  #patience = PATIENCE.most;

  constructor(scenario: Scenario, player = 0) {
    const hero = scenario.heroes[player];
    this.world = createWorld({ ...scenario, heroes: [hero] });
    this.view = this.world.view;
    lightRoom(this.world, hero.start);
    this.advisor = new Advisor(this.view, this.world.journal);
    this.knowledge = this.advisor.knowledge;
  }

  /** Gets to the end of a path, going round where it can. `unstick` says whether it has made a stuck step worth retrying. */
  follow(path: readonly number[], unstick: (room: number, next: number) => boolean): boolean {
    const last = path.length - 1;
    let at = 0;
    const advance = (): boolean => {
      for (let ahead = Math.min(last, at + LOOK_AHEAD); ahead > at; ahead--) {
        if (!(ahead === last ? isVisited : isQuiet)(this.view, path[ahead])) continue;
        at = ahead;
        return true;
      }
      return false;
    };
    while (at < last) {
      this.#tryToEnter(path[at + 1]);
      if (!advance() && !this.searchAround(path[at], advance) && !unstick(path[at], path[at + 1])) return false;
    }
    return true;
  }

  /** Where searches keep failing, as in a maze without loops, they are cut shorter and shorter. */
  searchAround(room: number, isDone: () => boolean): boolean {
    const found = isDone() || this.spread(room, this.#patience, isDone);
    this.#patience = found ? PATIENCE.most : Math.max(PATIENCE.least, this.#patience >> 1);
    return found;
  }

  /** Enters all that can be proven safe, nearest first. False if it is not done within `mostRooms` of the origin. */
  spread(origin: number, mostRooms: number, isDone: () => boolean): boolean {
    const seen = new Set([origin]);
    let queue = [origin];
    for (let learned = true; learned; ) {
      const unproven: number[] = [];
      learned = false;
      for (const room of queue) {
        if (this.#tryToEnter(room)) {
          if (isDone()) return true;
          learned = true;
        }
        if (!isVisited(this.view, room)) unproven.push(room);
        if (!isQuiet(this.view, room) || seen.size >= mostRooms) continue;
        for (const next of adjacentRooms(this.view, room)) if (seen.size < seen.add(next).size) queue.push(next);
      }
      queue = unproven;
    }
    return false;
  }

  /** A foe is met and run from, which costs nothing. */
  #tryToEnter(room: number): boolean {
    if (isVisited(this.view, room) || !this.knowledge.isSafe(room)) return false;
    const { scenario, journal } = this.world;
    lightRoom(this.world, room);
    if (scenario.occupants[room]) journal.add(this.view.met, room, scenario.foes[scenario.occupants[room] - 1]);
    this.knowledge.catchUp();
    return true;
  }
}
