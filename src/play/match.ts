import type { Advisor } from '../core/advise/advisor.ts';
import type { ExplainedHint, Hindsight } from '../core/advise/hint.ts';
import { Game, type Result, type Reveal } from '../core/game.ts';
import type { Proof } from '../core/reason/proof.ts';
import type { Refusal } from '../core/rules/actions.ts';
import type { GameEvent } from '../core/rules/events.ts';
import type { Scenario } from '../core/rules/scenario.ts';
import { hasTwoHumans, heroOnTurn, type View } from '../core/view/view.ts';
import type { Mode } from '../modes/mode.ts';
import { modeOf } from '../modes/modes.ts';
import type { Settings } from '../settings/settings.ts';
import { type Played, sharedAction } from './played.ts';

export const MARKS = ['deadly', 'bats', 'doubtful', 'safe'] as const;
export type Mark = (typeof MARKS)[number];

/** All that a saved game holds. */
export interface MatchRecord {
  readonly settings: Settings;
  readonly scenario: Scenario;
  /** The rival's included. */
  readonly actions: readonly Played[];
  readonly undos: number;
  readonly hints: number;
  /** The player's own marks, by room. */
  readonly marks: ReadonlyMap<number, Mark>;
}

/** A hint as far as it has been given: first it only points at the clues, and then the move is `told`. */
export interface Advice {
  readonly hint: ExplainedHint;
  /** The hint's whole proof. `stepsToShow(hint)` is the part to go through one step at a time. */
  readonly proof: Proof;
  readonly told: boolean;
}

function isSlip({ type }: GameEvent): boolean {
  return type === 'slipped';
}

/** One game as every client plays it: the rules, with the rival's replies, undo, and the count of help taken. */
export class Match {
  readonly mode: Mode;
  readonly settings: Settings;
  readonly view: View;
  readonly advisor: Advisor;
  readonly opening: readonly GameEvent[];
  readonly marks = new Map<number, Mark>();
  undos = 0;
  hints = 0;
  readonly #scenario: Scenario;
  readonly #game: Game;
  readonly #actions: Played[] = [];
  #advice: Advice | null = null;
  #wasDropped = false;
  #undone = 0;
  /** On a floor, the places in `actions` of those that undo cannot take back. */
  readonly #finals: number[] = [];
  /** The places in `actions` of the slips. */
  readonly #slips: number[] = [];
  /** The player's gestures that were undone since the last new action, latest undone last. */
  #redoable: (readonly Played[])[] = [];

  constructor(settings: Settings, scenario: Scenario) {
    this.mode = modeOf(settings);
    this.settings = settings;
    this.#scenario = scenario;
    this.#game = new Game(scenario);
    this.view = this.#game.view;
    this.advisor = this.#game.advisor;
    this.opening = this.#game.opening;
  }

  get actions(): readonly Played[] {
    return this.#actions;
  }

  /** A battle alone has none. */
  get hasMap(): boolean {
    return this.view.cells.length > 1;
  }

  /** Another seed would give another game. */
  get hasSeed(): boolean {
    return !this.mode.ignoresSeed?.(this.mode.level(this.settings));
  }

  /** The last action ended in a ride with the bats. */
  get wasDropped(): boolean {
    return this.#wasDropped;
  }

  /** How many of the player's own actions the last undo took back. */
  get undone(): number {
    return this.#undone;
  }

  /** It lasts until the game changes. */
  get advice(): Advice | null {
    return this.#advice;
  }

  get assisted(): boolean {
    return this.undos + this.hints > 0;
  }

  /** A human's action, and the rival's reply. */
  play(action: Played): Result {
    const result = this.step(action);
    if ('refusal' in result) return result;
    this.#redoable = [];
    return { events: [...result.events, ...this.letRivalPlay()] };
  }

  letRivalPlay(): readonly GameEvent[] {
    if (this.view.ending || !heroOnTurn(this.view).computer) return [];
    const reply = this.step(this.advisor.rivalAction());
    if ('refusal' in reply) throw new Error(`The rival chose an illegal action: ${reply.refusal}`);
    return reply.events;
  }

  /** One action by whoever is on turn, as when replaying a record. */
  step(action: Played): Result {
    const { floor, battle } = this.view;
    const result = this.#game.apply(action);
    if ('refusal' in result) return result;
    if (this.view.floor !== floor) this.marks.clear();
    // A run takes back only the rounds of a battle that goes on, and a trial anything but a slip.
    const isFinal = this.view.run ? !battle || !this.view.battle || this.view.ending : result.events.some(isSlip);
    if (isFinal) this.#finals.push(this.#actions.length);
    if (result.events.some(isSlip)) this.#slips.push(this.#actions.length);
    this.#actions.push(sharedAction(action));
    this.#advice = null;
    this.#wasDropped = result.events.some(({ type }) => type === 'carried');
    return result;
  }

  stepBack(): void {
    if (this.#actions.pop()) this.#game.rewind();
    if (this.#finals.at(-1) === this.#actions.length) this.#finals.pop();
    if (this.#slips.at(-1) === this.#actions.length) this.#slips.pop();
    this.#advice = null;
    this.#wasDropped = false;
  }

  undoRefusal(): Refusal | null {
    if (hasTwoHumans(this.view)) return 'undo-between-humans';
    if (this.#actions.length === 0) return 'nothing-to-undo';
    return this.#finals.at(-1) === this.#actions.length - 1 ? 'final' : null;
  }

  /** Takes back the last gesture, such as a whole walk, or only its last action; and the rival's replies with it. */
  undo(extent: 'gesture' | 'action' = 'gesture'): Refusal | null {
    const refusal = this.undoRefusal();
    if (refusal) return refusal;
    const gesture: Played[] = [];
    for (let goesOn = true; goesOn && !this.undoRefusal(); ) {
      const action = this.#actions[this.#actions.length - 1];
      this.stepBack();
      const { computer } = heroOnTurn(this.view);
      if (!computer) gesture.unshift(action);
      goesOn = computer || (extent === 'gesture' && action.continues === true);
    }
    this.#undone = gesture.length;
    this.#redoable.push(gesture);
    this.undos++;
    return null;
  }

  get canRedo(): boolean {
    return this.#redoable.length > 0;
  }

  /** Plays again what the last undo took back, and gives each action's events. The undo still counts as help. */
  redo(): (readonly GameEvent[])[] {
    const gesture = this.#redoable.pop() ?? [];
    const rest = this.#redoable;
    const results = gesture.map((action) => this.play(action));
    this.#redoable = rest;
    return results.flatMap((result) => ('events' in result ? [result.events] : []));
  }

  /** Goes through the last actions again, at a cost that does not grow with the game. The view is as each left it. */
  recall(actions: number, onTurn: (events: readonly GameEvent[]) => void): void {
    this.#revisit(Math.max(0, this.#actions.length - actions), () => null, onTurn);
  }

  /** Looks at the game as it stood before its last action. */
  beforeLast<Seen>(look: () => Seen): Seen {
    return this.#revisit(Math.max(0, this.#actions.length - 1), look);
  }

  /** Looks at the game as it stood before one of its actions, and leaves it as it was. */
  #revisit<Seen>(place: number, look: () => Seen, onTurn?: (events: readonly GameEvent[]) => void): Seen {
    const [later, marks, advice] = [this.#actions.slice(place), [...this.marks], this.#advice];
    while (this.#actions.length > place) this.stepBack();
    const seen = look();
    for (const action of later) {
      const result = this.step(action);
      if ('events' in result) onTurn?.(result.events);
    }
    for (const [room, mark] of marks) this.marks.set(room, mark);
    this.#advice = advice;
    return seen;
  }

  /** Null once the game is over. */
  hint(): ExplainedHint | null {
    if (this.view.ending) return null;
    this.hints++;
    return this.advisor.explainedHint();
  }

  /** Gives the hint's next stage. All its stages count as one hint. */
  advise(): Advice | null {
    const hint = this.#advice?.hint ?? this.hint();
    this.#advice = hint && { hint, proof: hint.proof, told: this.#advice !== null };
    return this.#advice;
  }

  /** After a loss by the player's own action: what could have been known just before it. */
  hindsight(): Hindsight | null {
    const { ending } = this.view;
    const fatal = this.#actions.at(-1);
    if (!fatal || ending?.status !== 'lost' || ending.outcome === 'outraced') return null;
    const droppedIn = this.#wasDropped ? heroOnTurn(this.view).at : null;
    return this.beforeLast(() => this.advisor.hindsight(fatal, droppedIn));
  }

  /** What could have been known just before one of this floor's slips, by its place in `floor.slips`. */
  hindsightOfSlip(slip: number): Hindsight | null {
    const onFloor = this.view.floor?.slips.length ?? 0;
    if (slip < 0 || slip >= onFloor) return null;
    const place = this.#slips[this.#slips.length - onFloor + slip];
    const action = this.#actions[place];
    return this.#revisit(place, () => this.advisor.hindsight(action, null));
  }

  slipHindsights(): Hindsight[] {
    return (this.view.floor?.slips ?? []).flatMap((_, slip) => this.hindsightOfSlip(slip) ?? []);
  }

  reveal(): Reveal | null {
    return this.#game.reveal();
  }

  restarted(): Match {
    return new Match(this.settings, this.#scenario);
  }

  /** For saving. It shares this match's lists, so write it out before playing on. */
  record(): MatchRecord {
    const { settings, actions, undos, hints, marks } = this;
    return { settings, scenario: this.#scenario, actions, undos, hints, marks };
  }
}
