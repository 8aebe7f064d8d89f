import { type ExplainedHint, stepsToShow } from '../core/advise/hint.ts';
import type { Proof, ProofStep, StepClue } from '../core/reason/proof.ts';
import { BATS, HAZARDS, type Hazard, PIT, WUMPUS } from '../core/rules/scenario.ts';
import { type ClueKind, cluesAt, countsAdjacentRooms, USUAL_CLUES, warns } from '../core/view/clues.ts';
import type { View } from '../core/view/view.ts';
import { inWords } from '../settings/quote.ts';
import { CLUE_WORDS } from './clues.ts';
import { pointAt, tellRooms, type Wording } from './reasons.ts';
import { HAZARD_WORDS, listed } from './words.ts';

/** For the clues of a step, in order. A total and a missed arrow are not on the map, and go by no letter. */
export const CLUE_LETTERS = ['A', 'B', 'C'] as const;

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const UNITS: Record<Hazard, string> = { [PIT]: 'pit', [BATS]: 'bat roost', [WUMPUS]: 'Wumpus' };
const NONE_IN: Record<Hazard, string> = {
  [PIT]: 'there is no pit in',
  [BATS]: 'there are no bats in',
  [WUMPUS]: 'the Wumpus is not in',
};

/** Words for the rooms of one step. */
interface Namer {
  /** The phrase, followed by the coordinates where they are wanted. */
  readonly placed: (phrase: string, rooms: readonly number[]) => string;
  /** A clue's first mention. */
  readonly clue: (index: number) => string;
  /** The rooms that the step clears. */
  readonly cleared: string;
}

export function tellStep(view: View, step: ProofStep, wording: Wording = {}): string {
  const { coordinates = true } = wording;
  const placed: Namer['placed'] = (phrase, rooms) => (coordinates ? `${phrase} (${tellRooms(view, rooms)})` : phrase);
  const namer: Namer = {
    placed,
    clue: (index) => placed(CLUE_LETTERS[index], [step.clues[index].at as number]),
    cleared: pointAt(view, step.clear, `the ringed ${roomOrRooms(step.clear)}`, wording, 'or'),
  };
  const [first] = step.clues;
  const noneThere = `${NONE_IN[step.hazard]} ${namer.cleared}`;
  if (!first) {
    return step.hazard === PIT
      ? `The Wumpus never lives in a pit, so ${noneThere}, its lair.`
      : `The Wumpus never lives in a pit, and ${namer.cleared} holds one. So the Wumpus is not there.`;
  }
  if (first.kind === 'miss') return `An arrow landed in ${namer.cleared} and hit nothing, so the Wumpus is not there.`;
  if (first.kind === 'total') return `${tellTotal(first)}, so ${noneThere}.`;
  if (step.grade === 0) return `${namer.clue(0)} has no ${CLUE_WORDS[first.kind].name}, so ${noneThere}.`;
  if (step.hazard === WUMPUS) return tellSmelled(step, namer);
  return step.grade === 1 ? tellCounted(step, namer) : tellCompared(step, namer);
}

function tellTotal({ hazard, count }: StepClue): string {
  if (count === 0) return `This cave has no ${HAZARD_WORDS[hazard].many}`;
  if (count === 1) return `The cave’s only ${UNITS[hazard]} is found`;
  return `${count === 2 ? 'Both' : `All ${inFull(count)}`} of the cave’s ${UNITS[hazard]}s are found`;
}

function tellSmelled({ clues: [{ open }], clear }: ProofStep, { clue, placed, cleared }: Namer): string {
  const smells = `${clue(0)} smells the Wumpus`;
  if (clear.length > 0)
    return `${smells}, and there is only one Wumpus. So it is in one of A’s rooms, and not in ${cleared}.`;
  const left = `${smells}, and has only ${some(open.length, 'room')} left where it can be.`;
  return `${left} So the Wumpus is in ${placed(open.length === 1 ? 'that room' : 'one of those', open)}.`;
}

function tellCounted({ hazard, clues: [{ count, found }], clear, holds }: ProofStep, { clue, placed }: Namer): string {
  const counts = `${clue(0)} counts ${some(count, UNITS[hazard])}`;
  if (clear.length > 0) {
    const all = placed(`${count === 1 ? 'it is' : `${count === 2 ? 'both' : 'all'} are`} already found`, found);
    return `${counts}, and ${all}. So ${NONE_IN[hazard]} ${placed(`A’s ${others(clear)}`, clear)}.`;
  }
  const isOne = holds.length === 1;
  const left = `has only ${some(holds.length, 'room')} left`;
  const already = `${inFull(found.length)} ${found.length === 1 ? 'is' : 'are'} already found`;
  const why =
    found.length === 0
      ? `${counts}, and ${left} where ${isOne ? 'it' : 'they'} can be.`
      : `${counts}, and ${placed(already, found)}. It ${left} for the ${isOne ? 'other' : 'others'}.`;
  return `${why} So ${placed(isOne ? 'that room' : 'those rooms', holds)} ${holding(holds, hazard)}.`;
}

function tellCompared({ hazard, clues: [more, fewer], clear, holds }: ProofStep, { clue, placed }: Namer): string {
  const [most, least] = [more, fewer].map(({ count, found }) => count - found.length);
  const shared = more.open.filter((room) => fewer.open.includes(room));
  const rooms = placed(some(more.open.length, 'room'), more.open);
  const first = `${clue(0)} has ${some(most, UNITS[hazard])} left to find, in ${rooms}.`;
  const none = `${NONE_IN[hazard]} ${placed(`B’s ${others(clear)}`, clear)}`;
  if (holds.length === 0) {
    const all = shared.length === 2 ? 'both' : 'them all';
    return `${first} ${clue(1)} counts ${all}, and has only ${inFull(least)} left too. So ${none}.`;
  }
  const limit = `${clue(1)} counts ${placed(`${inFull(shared.length)} of them`, shared)}, and has only ${inFull(least)} left, so those hold at most ${inFull(least)}.`;
  const forced = `So ${placed(`A’s ${others(holds)}`, holds)} ${holding(holds, hazard)}.`;
  const rest =
    clear.length > 0 ? ` A still needs ${inFull(least)} in the shared rooms, which is all that B has, so ${none}.` : '';
  return `${first} ${limit} ${forced}${rest}`;
}

/** Finishes "It is safe, because". */
export function tellSafety(view: View, hint: ExplainedHint, wording: Wording): string {
  const { target } = hint;
  const shown = stepsToShow(hint).filter(({ clear }) => clear.includes(target as number));
  const ruledOut = HAZARDS.filter((hazard) => shown.some((step) => step.hazard === hazard));
  const proven =
    ruledOut.length > 0 && `the proof rules out ${listed(ruledOut.map((hazard) => HAZARD_WORDS[hazard].one))}`;
  return [proven, tellZeros(view, hint, wording)].filter(Boolean).join(', and ') || 'it has been seen to be empty';
}

/** The zeros that clear the room to enter: `room 1,2 next to it has no wings or stench`. */
export function tellZeros(view: View, hint: ExplainedHint, wording: Wording): string {
  const shown = stepsToShow(hint);
  const zeros = hint.proof.filter((step) => !shown.includes(step)).map(({ clues }) => clues[0]);
  const rooms = [...new Set(zeros.flatMap(({ at }) => at ?? []))];
  const told = rooms.map((at, index) => {
    const kinds = kindsOf(zeros.filter((zero) => zero.at === at));
    const room = pointAt(view, [at], index === 0 ? 'a room' : 'another', wording);
    const clues = cluesAt(view, at);
    const isStill =
      shown.length === 0 && clues.length === USUAL_CLUES.length && !clues.some(warns) && rooms.length === 1;
    const lacks = isStill
      ? 'clue at all'
      : inWords(
          kinds.map((kind) => CLUE_WORDS[kind].name),
          'or',
        );
    return `${room}${kinds.every(countsAdjacentRooms) ? ' next to it' : ', which counts it,'} has no ${lacks}`;
  });
  const absent = zeros.filter(({ kind }) => kind === 'total').map(({ hazard }) => HAZARD_WORDS[hazard].many);
  return [...told, ...(absent.length > 0 ? [`this cave has no ${inWords(absent, 'or')}`] : [])].join(', and ');
}

/** `the draft and wings` */
export function theClues(proof: Proof): string {
  return `the ${listed(kindsOf(proof.flatMap(({ clues }) => clues)).map((kind) => CLUE_WORDS[kind].name))}`;
}

function kindsOf(clues: readonly StepClue[]): ClueKind[] {
  return [...new Set(clues.flatMap(({ kind }) => (kind === 'miss' || kind === 'total' ? [] : kind)))];
}

function inFull(amount: number): string {
  return NUMBERS[amount] ?? String(amount);
}

function some(amount: number, noun: string): string {
  return `${inFull(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

function roomOrRooms(rooms: readonly number[]): string {
  return rooms.length === 1 ? 'room' : 'rooms';
}

function others(rooms: readonly number[]): string {
  return `other ${roomOrRooms(rooms)}`;
}

function holding(rooms: readonly number[], hazard: Hazard): string {
  return `${rooms.length === 1 ? 'holds' : 'each hold'} ${HAZARD_WORDS[hazard].one}`;
}
