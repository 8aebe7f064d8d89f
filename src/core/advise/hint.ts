import type { Direction } from '../cave/grid.ts';
import type { Note, Proof } from '../reason/proof.ts';
import type { Action, BattleActionType } from '../rules/actions.ts';
import type { Round } from '../rules/round.ts';
import type { Foe, Hazard, Relic } from '../rules/scenario.ts';
import type { Line } from './battle.ts';
import type { Counsel } from './counsel.ts';

/** `victory` is a fight in a sequence that is known to end with the final foe's defeat. */
export type Purpose = 'victory' | 'prize' | 'passage';

export type Reason =
  | { readonly kind: 'safe' | 'pit' | 'trophy' }
  | { readonly kind: 'counsel'; readonly counsel: Counsel }
  | { readonly kind: 'shot'; readonly suspects: readonly number[]; readonly arrows: number }
  /** `health` is what the hero keeps, before any prize. `unsure` means that the search for a sure win was cut short. */
  | {
      readonly kind: 'fight' | 'drink';
      readonly foe: Foe;
      readonly purpose: Purpose;
      readonly health: number;
      readonly unsure: boolean;
    }
  | {
      readonly kind: 'blow';
      readonly foe: Foe;
      readonly round: Round;
      /** The rest of the battle, from this round on. */
      readonly actions: readonly BattleActionType[];
      readonly health: number;
    }
  /** `damage` is the least that a win would take, or null if none could. `first` is the advice once out of battle. */
  | {
      readonly kind: 'outmatched';
      readonly foe: Foe;
      readonly missing: readonly Relic[];
      readonly damage: number | null;
      readonly first: Hint;
    }
  /** `line` is the best way to fight now instead. It `spoils` if `first` leads to a sure win and it does not. */
  | {
      readonly kind: 'postpone';
      readonly foe: Foe;
      readonly first: Hint;
      readonly line: Line;
      readonly spoils: boolean;
    }
  /** `risk` is the estimated chance of dying, from 0 to 1. */
  | { readonly kind: 'gamble'; readonly risk: number; readonly note: Note }
  | { readonly kind: 'bats'; readonly risk: number }
  /** The cause is a battle with no way out, every order of the fights, or that there is nowhere left to go. */
  | { readonly kind: 'hopeless'; readonly cause: 'battle' | 'fights' | 'stuck'; readonly damage: number | null };

export type ReasonOf<Kind extends Reason['kind']> = Reason & { readonly kind: Kind };

export interface Hint {
  /** Legal now: where the advice is a far room, the first step there. */
  readonly action: Action;
  readonly certain: boolean;
  /** The room to enter, fight in or shoot at; null in battle. */
  readonly target: number | null;
  /** The moves from the hero to the target, or to the room to shoot from. */
  readonly moves: readonly Direction[];
  readonly reason: Reason;
}

/** A hint as a player gets it. The proof is found only for these, since a search for a fair cave plays many hints. */
export interface ExplainedHint extends Hint {
  /** Why the target is safe, or why the Wumpus is among the suspects. Empty for other hints. */
  readonly proof: Proof;
  /** The rooms whose clues to look at. */
  readonly clues: readonly number[];
}

/** What could have been known just before an action that proved fatal, or was a slip. */
export interface Hindsight {
  readonly fatal: Action;
  /** The room that was entered, charted or shot at. */
  readonly room: number | null;
  /** Where the bats of that room dropped the hero, if they did. */
  readonly droppedIn: number | null;
  /** The hazard that the room was sure to hold, if any. */
  readonly hazard: Hazard | null;
  /** For a chart or a shot on a floor: the hazard that the room was sure not to hold, if any. */
  readonly lacked?: Hazard;
  /** Why it was. Empty if the hazard had been seen there, or could not be known. */
  readonly proof: Proof;
  /** The estimated chance of dying that the move ran. It is not estimated on a floor. */
  readonly risk: number;
  readonly advice: ExplainedHint;
}

/** The steps worth going through one at a time. In a cave, a zero that clears the room to enter needs only a mention. */
export function stepsToShow({ action, proof, reason, target }: Omit<ExplainedHint, 'clues'>): Proof {
  if (reason.kind === 'shot' || 'at' in action) return proof;
  return proof.filter(
    ({ grade, clear, clues }) => grade > 0 || clues[0].kind === 'miss' || !clear.includes(target as number),
  );
}

export function hintToGo(moves: readonly Direction[], target: number, reason: Reason): Hint {
  const certain = reason.kind !== 'gamble' && reason.kind !== 'bats';
  return { action: { type: 'move', dir: moves[0] }, certain, target, moves, reason };
}

export function hintToAct(action: Action, reason: Reason): Hint {
  return { action, certain: reason.kind !== 'hopeless', target: null, moves: [], reason };
}
