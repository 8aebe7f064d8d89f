import type { ProofStep, StepClue } from '../core/reason/proof.ts';
import { BATS, type Hazard, PIT, WUMPUS } from '../core/rules/scenario.ts';
import type { View } from '../core/view/view.ts';
import { CLUE_WORDS } from './clues.ts';
import { pointAt, tellRooms, type Wording } from './reasons.ts';
import { HAZARD_WORDS, place } from './words.ts';

/** For the clues of a step, in order. A total and a missed arrow are not on the map, and go by no letter. */
export const CLUE_LETTERS = ['A', 'B', 'C'] as const;

/** A clue's letter in a sentence, as against the article "A" at the start of one. */
export const CLUE_LETTER = /\b((?<=[a-z,] )A\b|A(?=’s| (?:and|has|counts|smells|still|would)\b)|[BC]\b)/;

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
export const UNITS: Record<Hazard, string> = { [PIT]: 'pit', [BATS]: 'bat roost', [WUMPUS]: 'Wumpus' };
export const NONE_IN: Record<Hazard, string> = {
  [PIT]: 'there is no pit in',
  [BATS]: 'there are no bats in',
  [WUMPUS]: 'the Wumpus is not in',
};

/** Words for the rooms and clues of one step. */
export interface Namer {
  /** The phrase, followed by the coordinates where they are wanted. */
  readonly placed: (phrase: string, rooms: readonly number[]) => string;
  /** In full at its first mention, and then by its letter alone. */
  readonly name: (clue: StepClue) => string;
  /** Some of the rooms that the step settles. */
  readonly ringed: (rooms: readonly number[]) => string;
}

export function namerOf(view: View, { clues }: ProofStep, wording: Wording): Namer {
  const { coordinates = true } = wording;
  const placed: Namer['placed'] = (phrase, rooms) => (coordinates ? `${phrase} (${tellRooms(view, rooms)})` : phrase);
  const mentioned = new Set<StepClue>();
  const name = (clue: StepClue): string => {
    const { kind, at } = clue;
    const isNew = !mentioned.has(clue);
    mentioned.add(clue);
    if (kind === 'total' || kind === 'miss' || at === undefined) return isNew ? 'the whole floor' : 'the floor';
    const letter = CLUE_LETTERS[clues.indexOf(clue)];
    if (!isNew) return letter;
    if (kind === 'pool') return coordinates ? `${letter} (the pool at ${place(view, at)})` : `pool ${letter}`;
    // A floor may mix kinds, which count different rooms.
    return placed(view.floor ? `${CLUE_WORDS[kind].name} ${letter}` : letter, [at]);
  };
  return { placed, name, ringed: (rooms) => pointAt(view, rooms, `the ringed ${roomOrRooms(rooms)}`, wording, 'or') };
}

export function inFull(amount: number): string {
  return NUMBERS[amount] ?? String(amount);
}

export function some(amount: number, noun: string): string {
  return `${inFull(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

export function roomOrRooms(rooms: readonly number[]): string {
  return rooms.length === 1 ? 'room' : 'rooms';
}

export function others(rooms: readonly number[]): string {
  return `other ${roomOrRooms(rooms)}`;
}

export function holding(rooms: readonly number[], hazard: Hazard): string {
  return `${rooms.length === 1 ? 'holds' : 'each hold'} ${HAZARD_WORDS[hazard].one}`;
}
