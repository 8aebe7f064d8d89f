import type { Direction } from '../cave/grid.ts';
import type { Journal } from '../journal.ts';
import type { Action } from '../rules/actions.ts';
import type { View } from '../view/view.ts';

/** What can be said of a room that nobody has visited. `certain` and `maybe` hold hazard flags; both 0 means safe. */
export interface Note {
  readonly certain: number;
  readonly maybe: number;
}

export interface Hint {
  /** Legal now: where the advice is a far room, the first step there. */
  readonly action: Action;
  readonly certain: boolean;
  /** The rooms whose clues matter. */
  readonly clues: readonly number[];
  /** The room to enter, fight in or shoot at; null in battle. */
  readonly target: number | null;
  /** The moves from the hero to the target, or to the room to shoot from. */
  readonly moves: readonly Direction[];
}

/** What could have been known just before an action that proved fatal. */
export interface Hindsight {
  /** The room that was entered, if it was a move. */
  readonly room: number | null;
  readonly advice: Hint;
}

export declare class Advisor {
  constructor(view: View, journal: Journal);
  /** Draws the conclusions from whatever the view has gained, through the journal. */
  catchUp(): void;
  note(room: number, level: 'plain' | 'full'): Note;
  hint(): Hint;
  /** The way to the nearest unvisited room that the plain step proves safe, or null where thought is needed. */
  exploration(): readonly Direction[] | null;
  rivalAction(): Action;
  hindsight(fatal: Action): Hindsight;
  /** The most health that the hero can keep in winning the current battle, or null if it cannot be won. */
  bestFinish(): number | null;
}
