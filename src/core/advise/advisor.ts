import { type Direction, NOWHERE } from '../cave/grid.ts';
import { destination } from '../cave/passages.ts';
import type { Journal } from '../journal.ts';
import { Knowledge } from '../reason/knowledge.ts';
import { riskOf } from '../reason/odds.ts';
import { type Note, type Proof, roomsCited } from '../reason/proof.ts';
import { proveHazard, proveSafe, proveSuspects } from '../reason/shortest-proof.ts';
import { type Action, isRoomAction } from '../rules/actions.ts';
import { ANY_HAZARD, BATS, PIT, WUMPUS } from '../rules/scenario.ts';
import { cluesCounting, roomsShowing } from '../view/clues.ts';
import { heroOnTurn, type View } from '../view/view.ts';
import { bestLine } from './battle.ts';
import { hindsightOnFloor, proofOnFloor, reasonOnFloor } from './floor-hints.ts';
import { type ExplainedHint, type Hindsight, type Hint, stepsToShow } from './hint.ts';
import { Memory } from './memory.ts';
import { advise, routeToPlainRoom } from './policy.ts';
import { rivalAction } from './rival.ts';
import type { Situation } from './situation.ts';

/** Notes, hints and the rival's moves. It sees only the view, and each answer depends only on the game so far. */
export class Advisor {
  readonly knowledge: Knowledge;
  readonly #view: View;
  readonly #memory: Memory;
  readonly #journal: Journal;
  /** Each floor has a prover of its own, which rewinding blanks again. */
  readonly #provers = new Map<View['floor'], Knowledge>();

  constructor(view: View, journal: Journal) {
    this.#view = view;
    this.knowledge = new Knowledge(view, journal);
    this.#journal = journal;
    this.#provers.set(view.floor, this.knowledge);
    this.#memory = new Memory(view, journal);
    this.catchUp();
  }

  /** Draws the conclusions from whatever the view has gained, through the journal. */
  catchUp(): void {
    const view = this.#view;
    if (view.floor) {
      const knowledge = this.#provers.get(view.floor) ?? new Knowledge(view, this.#journal);
      this.#provers.set(view.floor, knowledge);
      this.#journal.set<Advisor, 'knowledge'>(this, 'knowledge', knowledge);
    }
    this.knowledge.catchUp();
    this.#memory.catchUp();
  }

  note(room: number, level: 'plain' | 'full'): Note {
    return level === 'plain' ? this.knowledge.plainNote(room) : this.knowledge.note(room);
  }

  hint(): Hint {
    return advise(this.#situation());
  }

  /** For a hint of the present position. */
  proofOf({ action, reason, target }: Hint): Proof {
    if (this.#view.floor) return isRoomAction(action) ? proofOnFloor(this.#view, action) : [];
    if (reason.kind === 'shot') return proveSuspects(this.#view, this.knowledge);
    const entersSafely = target !== null && (reason.kind === 'safe' || reason.kind === 'trophy');
    return entersSafely ? proveSafe(this.#view, this.knowledge, target) : [];
  }

  explainedHint(): ExplainedHint {
    return this.#explained(this.hint());
  }

  #explained(hint: Hint): ExplainedHint {
    const proof = this.proofOf(hint);
    if (hint.reason.kind === 'gamble' && hint.target !== null) {
      return { ...hint, proof, clues: roomsShowing(cluesCounting(this.#view, hint.target, ANY_HAZARD)) };
    }
    const steps = stepsToShow({ ...hint, proof });
    return { ...hint, proof, clues: roomsCited(steps.length > 0 ? steps : proof) };
  }

  /** The way to the nearest unvisited room that the plain step proves safe, or null where thought is needed. */
  exploration(): readonly Direction[] | null {
    const { battle, ending } = this.#view;
    return battle || ending ? null : (routeToPlainRoom(this.#situation())?.moves ?? null);
  }

  rivalAction(): Action {
    return rivalAction(this.#situation());
  }

  /** Asked in the position before the fatal action, or the slip. */
  hindsight(fatal: Action, droppedIn: number | null = null): Hindsight {
    const { knowledge } = this;
    const view = this.#view;
    if (isRoomAction(fatal)) {
      const advice = this.#explained(reasonOnFloor(view, knowledge) ?? this.hint());
      return { fatal, room: fatal.at, droppedIn, risk: 0, advice, ...hindsightOnFloor(view, fatal) };
    }
    const advice = this.explainedHint();
    if (fatal.type !== 'move') return { fatal, room: null, droppedIn, hazard: null, proof: [], risk: 0, advice };
    const room = destination(view, heroOnTurn(view).at, fatal.dir);
    const { certain } = knowledge.note(room);
    const culprits = droppedIn === null ? ([PIT, WUMPUS] as const) : ([BATS, PIT, WUMPUS] as const);
    const hazard = culprits.find((kind) => certain & kind) ?? null;
    const proof = hazard ? proveHazard(view, knowledge, room, hazard) : [];
    return { fatal, room, droppedIn, hazard, proof, risk: riskOf(view, knowledge, room), advice };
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
