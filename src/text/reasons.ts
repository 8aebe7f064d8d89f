import type { Note, Proof } from '../core/reason/proof.ts';
import { HAZARDS, PIT } from '../core/rules/scenario.ts';
import { type Clue, countsAdjacentRooms, roomsShowing } from '../core/view/clues.ts';
import type { View } from '../core/view/view.ts';
import { inWords } from '../settings/quote.ts';
import { CLUE_WORDS } from './clues.ts';
import { HAZARD_WORDS, listed, place } from './words.ts';

export function tellRooms(view: View, rooms: readonly number[], joiner: 'and' | 'or' = 'and'): string {
  const names = rooms.map((room) => `room ${place(view, room)}`);
  return inWords(names, joiner);
}

/** With no hazard anywhere, there is no safety to explain. */
export function isHarmless({ wumpus, totals }: View): boolean {
  return wumpus === 'none' && totals.pits + totals.bats === 0;
}

/** `the draft and wings` */
export function theClues(clues: readonly Clue[]): string {
  return `the ${listed([...new Set(clues.map(({ kind }) => CLUE_WORDS[kind].name))])}`;
}

/** `the draft in room 1,2 and room 3,4` */
function tellPlaced(view: View, clues: readonly Clue[]): string {
  if (clues.some(({ kind }) => kind !== clues[0].kind)) return listed(clues.map((clue) => tellPlaced(view, [clue])));
  return `${theClues(clues)} in ${tellRooms(view, roomsShowing(clues))}`;
}

/** Finishes "It is safe, because". */
export function tellSafety(view: View, proofs: readonly Proof[], clues: readonly number[]): string {
  if (proofs.length === 0) return `${tellRooms(view, clues)} next to it has no clue at all`;
  return proofs.map((proof) => tellClear(view, proof)).join(', and ');
}

function tellClear(view: View, { hazard, step, premises, located }: Proof): string {
  const { many } = HAZARD_WORDS[hazard];
  const [own, other] = premises;
  const adjacent = premises.every(({ kind }) => countsAdjacentRooms(kind));
  switch (step) {
    case 'witnessed':
      return 'an arrow found no Wumpus there';
    case 'plain':
      return `${tellRooms(view, [own.at])}${adjacent ? ' next to it' : ', which counts it,'} has no ${CLUE_WORDS[own.kind].name}`;
    case 'counted': {
      const found = hazard === PIT && located.length === 1 ? 'pit' : many;
      return `the ${found} in ${tellRooms(view, located)} ${found === 'pit' ? 'explains' : 'explain'} ${tellPlaced(view, [own])}`;
    }
    case 'compared': {
      const puts = `${tellPlaced(view, [other])} ${CLUE_WORDS[other.kind].plural ? 'put' : 'puts'}`;
      const seeker = own.kind === other.kind ? tellRooms(view, [own.at]) : tellPlaced(view, [own]);
      return `${puts} all the ${many} that ${seeker} still has to find in the rooms ${adjacent ? 'next to both' : 'that both count'}`;
    }
    case 'one-wumpus': {
      if (hazard === PIT) return 'the Wumpus never lives in a pit';
      const shared = premises.length > 1 ? `, ${adjacent ? 'next to' : 'in reach of'} every stench` : '';
      return `the one Wumpus can only be in ${tellRooms(view, located, 'or')}${shared}`;
    }
    case 'total':
      return `all the ${many} in the cave are accounted for`;
  }
}

/** Why a room had to hold a hazard. */
export function tellDanger(view: View, { hazard, step, premises }: Proof): string {
  const { one } = HAZARD_WORDS[hazard];
  if (step === 'witnessed') return `it had been seen to hold ${one}`;
  if (premises.length === 0) return `it had to hold ${one}`;
  const clues = tellPlaced(view, premises);
  if (step === 'compared') return `only ${one} there could explain the difference between ${clues}`;
  return `no other room was left to explain ${clues}, so it had to hold ${one}`;
}

/** Finishes "It". */
export function tellSuspicion({ certain, maybe }: Note): string {
  const named = (flags: number): string =>
    HAZARDS.flatMap((hazard) => (flags & hazard ? HAZARD_WORDS[hazard].one : [])).join(' or ');
  return [certain && `holds ${named(certain)}`, maybe && `may hold ${named(maybe)}`].filter(Boolean).join(' and ');
}

export function tellOdds(risk: number): string {
  if (risk === 0) return 'no risk of death';
  return `a risk of death of about ${Math.min(99, Math.max(1, Math.round(100 * risk)))}%`;
}
