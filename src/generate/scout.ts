import type { Hint } from '../core/advise/hint.ts';
import { type Direction, EXITS, firstExit, opposite } from '../core/cave/grid.ts';
import { follow, headingOf, roomOf } from '../core/cave/passages.ts';
import { Game } from '../core/game.ts';
import { isKeyFoe, type Knowledge } from '../core/reason/knowledge.ts';
import type { Action } from '../core/rules/actions.ts';
import type { Scenario } from '../core/rules/scenario.ts';
import { isQuiet } from '../core/view/routes.ts';
import { isVisited, type View } from '../core/view/view.ts';

/** How many rooms are searched for a way round a stuck place. A preset's whole cave is within the most. */
const PATIENCE = { most: 400, least: 25 };
/** A longer path has more stuck places, in a cave with more hazards to spare, so each place gets less of a search. */
const LONG_PATH = 60;
/** A way round may rejoin the path this many rooms farther on. */
const LOOK_AHEAD = 12;

/**
 * Plays a real game alone, entering only rooms proven safe. Deductions only grow, so the hints, in whatever order they
 * explore, come to know all that a scout does. That lets a scout head straight for the goal.
 */
export class Scout {
  readonly game: Game;
  readonly view: View;
  readonly knowledge: Knowledge;
  /** How many key foes there are to meet. */
  readonly keyFoes: number;
  /** For each cell, whether the current `spread` has come to it. */
  readonly #isReached: Uint8Array;
  #patience = PATIENCE.most;

  constructor(scenario: Scenario, player = 0) {
    const heroes = [{ ...scenario.heroes[player], computer: false }];
    this.game = new Game({ ...scenario, heroes }, { rewindable: false });
    this.view = this.game.view;
    this.knowledge = this.game.advisor.knowledge;
    this.#isReached = new Uint8Array(this.view.cells.length);
    this.keyFoes = scenario.foes.filter(isKeyFoe).length;
  }

  play(action: Action): void {
    const result = this.game.apply(action);
    if ('refusal' in result) throw new Error(`The rules refused a scout's ${action.type}: ${result.refusal}`);
  }

  /** Goes to a quiet room next to this one and gives the exit that leads here, or null if there is no such room. */
  standBeside(room: number): Direction | null {
    for (let exits = this.view.cells[room] & EXITS; exits; exits &= exits - 1) {
      const arrival = follow(this.view, room, firstExit(exits));
      if (this.game.skipTo(roomOf(arrival))) return opposite(headingOf(arrival));
    }
    return null;
  }

  /** Follows a hint to the end of its walk, and of the battle there. */
  carryOut({ action, moves }: Hint): void {
    for (const dir of moves) this.play({ type: 'move', dir });
    if (action.type !== 'move') this.play(action);
    while (this.view.battle && !this.view.ending) {
      const hint = this.game.advisor.hint();
      // The hint of each later round keeps to the same ending, so one search serves the whole battle.
      if (hint.reason.kind === 'blow') for (const type of hint.reason.actions) this.play({ type });
      else this.play(hint.action);
    }
  }

  /** Gets to the end of a path, going round where it can. When stuck, it tries again if `unstick` says so. */
  follow(path: readonly number[], unstick: (room: number, next: number) => boolean): boolean {
    const last = path.length - 1;
    const share = LONG_PATH / path.length;
    const mostRooms = Math.max(LOOK_AHEAD, PATIENCE.most * share * share);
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
      if (!advance() && !this.searchAround(path[at], advance, mostRooms) && !unstick(path[at], path[at + 1]))
        return false;
    }
    return true;
  }

  /** A short `spread`. Each failure halves the next, as in a maze without loops they would all fail slowly. */
  searchAround(room: number, isDone: () => boolean, mostRooms = PATIENCE.most): boolean {
    const found = isDone() || this.spread(room, Math.min(mostRooms, this.#patience), isDone);
    this.#patience = found ? PATIENCE.most : Math.max(PATIENCE.least, this.#patience >> 1);
    return found;
  }

  /** Enters all that can be proven safe, nearest first. True if `isDone` stops it within about `mostRooms`. */
  spread(origin: number, mostRooms: number, isDone: () => boolean): boolean {
    const { view } = this;
    const reached = [origin];
    const isReached = this.#isReached;
    isReached[origin] = 1;
    let done = false;
    for (let queue = [origin], learned = true; learned && !done; ) {
      const unproven: number[] = [];
      learned = false;
      for (const room of queue) {
        if (this.#tryToEnter(room)) {
          learned = true;
          done = isDone();
          if (done) break;
        }
        if (!isVisited(view, room)) unproven.push(room);
        if (reached.length >= mostRooms || !isQuiet(view, room)) continue;
        for (let exits = view.cells[room] & EXITS; exits; exits &= exits - 1) {
          const next = roomOf(follow(view, room, firstExit(exits)));
          if (isReached[next]) continue;
          isReached[next] = 1;
          reached.push(next);
          queue.push(next);
        }
      }
      queue = unproven;
    }
    for (const room of reached) isReached[room] = 0;
    return done;
  }

  /** A foe is met and run from, which costs nothing. */
  #tryToEnter(room: number): boolean {
    if (isVisited(this.view, room) || !this.knowledge.isSafe(room)) return false;
    const dir = this.standBeside(room);
    if (dir === null) return false;
    this.play({ type: 'move', dir });
    if (this.view.battle) this.play({ type: 'run' });
    return true;
  }
}
