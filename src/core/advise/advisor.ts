import { type Direction, NOWHERE } from '../cave/grid.ts';
import { destination } from '../cave/passages.ts';
import type { Journal } from '../journal.ts';
import { Knowledge } from '../reason/knowledge.ts';
import { riskOf } from '../reason/odds.ts';
import type { Note } from '../reason/proof.ts';
import type { Action } from '../rules/actions.ts';
import { BATS, PIT, WUMPUS } from '../rules/scenario.ts';
import { heroOnTurn, type View } from '../view/view.ts';
import { bestLine } from './battle.ts';
import type { Hindsight, Hint } from './hint.ts';
import { Memory } from './memory.ts';
import { advise, routeToPlainRoom } from './policy.ts';
import { rivalAction } from './rival.ts';
import type { Situation } from './situation.ts';

/** Notes, hints and the rival's moves. It sees only the view, and each answer depends only on the game so far. */
export class Advisor {
  readonly knowledge: Knowledge;
  readonly #view: View;
  readonly #memory: Memory;

  constructor(view: View, journal: Journal) {
    this.#view = view;
    this.knowledge = new Knowledge(view, journal);
    this.#memory = new Memory(view, journal);
    this.catchUp();
  }

  /** Draws the conclusions from whatever the view has gained, through the journal. */
  catchUp(): void {
    this.knowledge.catchUp();
    this.#memory.catchUp();
  }

  note(room: number, level: 'plain' | 'full'): Note {
    return level === 'plain' ? this.knowledge.plainNote(room) : this.knowledge.note(room);
  }

  hint(): Hint {
    return advise(this.#situation());
  }

  /** The way to the nearest unvisited room that the plain step proves safe, or null where thought is needed. */
  exploration(): readonly Direction[] | null {
    const { battle, ending } = this.#view;
    return battle || ending ? null : (routeToPlainRoom(this.#situation())?.moves ?? null);
  }

  rivalAction(): Action {
    return rivalAction(this.#situation());
  }

  /** Asked in the position before the fatal action. */
  hindsight(fatal: Action): Hindsight {
    const { knowledge } = this;
    const view = this.#view;
    const advice = this.hint();
    if (fatal.type !== 'move') return { fatal, room: null, proof: null, risk: 0, advice };
    const room = destination(view, heroOnTurn(view).at, fatal.dir);
    const { certain } = knowledge.note(room);
    const hazard = ([PIT, WUMPUS, BATS] as const).find((kind) => certain & kind);
    const proof = hazard ? knowledge.proofOf(room, hazard) : null;
    return { fatal, room, proof, risk: riskOf(view, knowledge, room), advice };
  }

  /** The health that the hints keep in this battle: against the final foe, the most. Null if it cannot be won. */
  bestFinish(): number | null {
    const view = this.#view;
    return view.battle && (bestLine(heroOnTurn(view), view.battle, view.rules)?.health ?? null);
  }

  #situation(): Situation {
    const view = this.#view;
    const hero = heroOnTurn(view);
    let from = hero.at;
    if (view.battle) from = view.retreat === null ? NOWHERE : destination(view, hero.at, view.retreat);
    return { view, knowledge: this.knowledge, memory: this.#memory, hero, from };
  }
}
