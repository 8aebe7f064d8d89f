import { type ExplainedHint, stepsToShow } from '../core/advise/hint.ts';
import type { Proof, ProofStep, StepClue } from '../core/reason/proof.ts';
import { HAZARDS, PIT, WUMPUS } from '../core/rules/scenario.ts';
import { type ClueKind, cluesAt, countsAdjacentRooms, USUAL_CLUES, warns } from '../core/view/clues.ts';
import type { View } from '../core/view/view.ts';
import { inWords } from '../settings/quote.ts';
import { CLUE_WORDS } from './clues.ts';
import { tellCompared, tellSupposed } from './comparisons.ts';
import { pointAt, type Wording } from './reasons.ts';
import { holding, inFull, type Namer, NONE_IN, namerOf, others, some, UNITS } from './step-words.ts';
import { capitalised, HAZARD_WORDS, listed, place } from './words.ts';

export { CLUE_LETTER, CLUE_LETTERS } from './step-words.ts';

export function tellStep(view: View, step: ProofStep, wording: Wording = {}): string {
  return capitalised(wordStep(view, step, namerOf(view, step, wording)));
}

function wordStep(view: View, step: ProofStep, namer: Namer): string {
  const { grade, hazard, clues, clear, sides } = step;
  const [first] = clues;
  if (grade === 3 && !sides) return tellSupposed(step, namer);
  if (grade > 1) return tellCompared(step, namer);
  const cleared = namer.ringed(clear);
  const noneThere = `${NONE_IN[hazard]} ${cleared}`;
  if (!first) {
    return hazard === PIT
      ? `The Wumpus never lives in a pit, so ${noneThere}, its lair.`
      : `The Wumpus never lives in a pit, and ${cleared} holds one. So the Wumpus is not there.`;
  }
  if (first.kind === 'miss') return `An arrow landed in ${cleared} and hit nothing, so the Wumpus is not there.`;
  if (first.kind === 'total') {
    return clear.length > 0 ? `${tellTotal(view, first)}, so ${noneThere}.` : tellLastRooms(step, namer);
  }
  if (grade === 0) {
    const none = view.floor ? 'reads zero' : `has no ${CLUE_WORDS[first.kind].name}`;
    return `${namer.name(first)} ${none}, so ${noneThere}.`;
  }
  return hazard === WUMPUS ? tellSmelled(step, namer) : tellCounted(step, namer);
}

function tellTotal(view: View, { hazard, count }: StepClue): string {
  const map = mapName(view);
  if (count === 0) return `This ${map} has no ${HAZARD_WORDS[hazard].many}`;
  if (count === 1) return `The ${map}’s only ${UNITS[hazard]} is found`;
  return `${count === 2 ? 'Both' : `All ${inFull(count)}`} of the ${map}’s ${UNITS[hazard]}s are found`;
}

function mapName({ floor }: View): string {
  return floor ? 'floor' : 'cave';
}

/** A floor's total, with as many rooms left as hazards. */
function tellLastRooms({ hazard, holds }: ProofStep, { placed }: Namer): string {
  const isOne = holds.length === 1;
  const rooms = placed(isOne ? 'that room' : 'those rooms', holds);
  if (hazard === WUMPUS)
    return `The Wumpus is on this floor, and every room but one is ruled out. So it is in ${rooms}.`;
  const left = `only ${some(holds.length, 'room')} where ${isOne ? 'it' : 'they'} can be`;
  return `The whole floor has ${some(holds.length, 'pit')} left to find, and ${left}. So ${rooms} ${holding(holds, PIT)}.`;
}

function tellSmelled({ clues: [stench], clear }: ProofStep, { name, placed, ringed }: Namer): string {
  const { open, kind } = stench;
  const smells = `${name(stench)} ${kind === 'reek' ? 'has the Wumpus within two moves' : 'smells the Wumpus'}`;
  if (clear.length > 0)
    return `${smells}, and there is only one Wumpus. So it is in one of A’s rooms, and not in ${ringed(clear)}.`;
  const left = `${smells}, and has only ${some(open.length, 'room')} left where it can be.`;
  return `${left} So the Wumpus is in ${placed(open.length === 1 ? 'that room' : 'one of those', open)}.`;
}

function tellCounted({ hazard, clues: [clue], clear, holds }: ProofStep, { name, placed }: Namer): string {
  const { count, found } = clue;
  const counts = `${name(clue)} counts ${some(count, UNITS[hazard])}`;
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

/** Finishes "It is safe, because". */
export function tellSafety(view: View, hint: ExplainedHint, wording: Wording): string {
  const { target } = hint;
  const shown = stepsToShow(hint).filter(({ clear }) => clear.includes(target as number));
  const ruledOut = HAZARDS.filter((hazard) => shown.some((step) => step.hazard === hazard));
  const proven =
    ruledOut.length > 0 && `the proof rules out ${listed(ruledOut.map((hazard) => HAZARD_WORDS[hazard].one))}`;
  return (
    [proven, tellZeros(view, hint, wording)].filter(Boolean).join(', and ') ||
    `it has been seen to ${view.floor ? 'hold no hazard' : 'be empty'}`
  );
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

/** On a floor, the first press: which clues to look at, and how to use them. */
export function nudgeOnFloor(view: View, proof: Proof, goal: string, { coordinates = true }: Wording): string {
  if (proof.length === 0) return 'One room has already shown what it holds.';
  const clues = proof.flatMap((step) => step.clues);
  const names = clues.flatMap(({ kind, at }) => {
    if (kind === 'miss' || kind === 'total' || at === undefined) return [];
    return kind === 'pool'
      ? `the pool at ${place(view, at)}`
      : `the ${CLUE_WORDS[kind].name} in room ${place(view, at)}`;
  });
  const shown = [...new Set(names)];
  const lit = shown.length === 1 ? CLUE_WORDS[kindsOf(clues)[0]].name : 'clues';
  const sights = coordinates || shown.length === 0 ? shown : [`the highlighted ${lit}`];
  if (clues.some(({ kind, hazard }) => kind === 'total' && hazard === PIT)) sights.push('the number of pits left');
  if (sights.length === 0) sights.push('the rooms that are left');
  const hardest = Math.max(...proof.map(({ grade }) => grade));
  const verb = ['Look at', 'Look at', 'Compare', 'Put together'][hardest];
  return `${verb} ${listed(sights)}: ${goal}.`;
}

function kindsOf(clues: readonly StepClue[]): ClueKind[] {
  return [...new Set(clues.flatMap(({ kind }) => (kind === 'miss' || kind === 'total' ? [] : kind)))];
}
