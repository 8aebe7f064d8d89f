import { type Clue, type ClueKind, warns } from '../core/view/clues.ts';
import { count } from './words.ts';

const SENTENCES: Record<ClueKind, (amount: number) => string> = {
  draft: (pits) => `A cold draft: ${count(pits, 'pit')} next to this room.`,
  wings: (roosts) => `Beating wings: bats in ${count(roosts, 'room')} next to this one.`,
  stench: () => 'A foul stench: the Wumpus is one room away.',
};

export function tellClues(clues: readonly Clue[]): string {
  if (clues.length === 0) return 'This room gives no clue.';
  const warnings = clues.filter(warns).map((clue) => SENTENCES[clue.kind](clue.count));
  return warnings.join(' ') || 'The air is still.';
}
