import type { Note, Proof } from '../core/advise/hint.ts';
import { HAZARDS, PIT } from '../core/rules/scenario.ts';
import type { View } from '../core/view/view.ts';
import { inWords } from '../settings/quote.ts';
import { HAZARD_WORDS, listed, place } from './words.ts';

export function tellRooms(view: View, rooms: readonly number[], joiner: 'and' | 'or' = 'and'): string {
  const names = rooms.map((room) => `room ${place(view, room)}`);
  return inWords(names, joiner);
}

export function theClues(proofs: readonly Proof[]): string {
  return `the ${listed(proofs.map(({ hazard }) => HAZARD_WORDS[hazard].clue))}`;
}

/** Finishes "It is safe, because". */
export function tellSafety(view: View, proofs: readonly Proof[], clues: readonly number[]): string {
  if (proofs.length === 0) return `${tellRooms(view, clues)} next to it has no clue at all`;
  return proofs.map((proof) => tellClear(view, proof)).join(', and ');
}

function tellClear(view: View, { hazard, step, clues, located }: Proof): string {
  const { clue, many } = HAZARD_WORDS[hazard];
  const [near, far] = clues.map((room) => tellRooms(view, [room]));
  switch (step) {
    case 'witnessed':
      return 'an arrow found no Wumpus there';
    case 'plain':
      return `${near} next to it has no ${clue}`;
    case 'counted': {
      const found = hazard === PIT && located.length === 1 ? 'pit' : many;
      return `the ${found} in ${tellRooms(view, located)} ${found === 'pit' ? 'explains' : 'explain'} the ${clue} in ${near}`;
    }
    case 'compared':
      return `the ${clue} in ${far} ${hazard === PIT ? 'puts' : 'put'} all the ${many} that ${near} still has to find in the rooms next to both`;
    case 'one-wumpus':
      if (hazard === PIT) return 'the Wumpus never lives in a pit';
      return `the one Wumpus can only be in ${tellRooms(view, located, 'or')}${clues.length > 1 ? ', next to every stench' : ''}`;
  }
}

/** Why a room had to hold a hazard. */
export function tellDanger(view: View, { hazard, step, clues }: Proof): string {
  const { clue, one } = HAZARD_WORDS[hazard];
  const where = tellRooms(view, clues);
  if (step === 'witnessed') return `it had been seen to hold ${one}`;
  if (clues.length === 0) return `it had to hold ${one}`;
  if (step === 'compared') return `only ${one} there could explain the difference between the ${clue} in ${where}`;
  return `no other room was left to explain the ${clue} in ${where}, so it had to hold ${one}`;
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
