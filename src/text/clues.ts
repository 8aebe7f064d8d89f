import { type Clue, type ClueKind, USUAL_CLUES, warns } from '../core/view/clues.ts';
import { count } from './words.ts';

interface ClueWords {
  readonly name: string;
  readonly plural?: boolean;
  /** For a count above zero. */
  readonly tell: (amount: number) => string;
}

export const CLUE_WORDS: Record<ClueKind, ClueWords> = {
  draft: { name: 'draft', tell: (pits) => `A cold draft: ${count(pits, 'pit')} next to this room.` },
  wings: {
    name: 'wings',
    plural: true,
    tell: (roosts) => `Beating wings: bats in ${count(roosts, 'room')} next to this one.`,
  },
  stench: { name: 'stench', tell: () => 'A foul stench: the Wumpus is one room away.' },
};

export function tellClues(clues: readonly Clue[]): string {
  if (clues.length === 0) return 'This room gives no clue.';
  // Zeros can go unsaid only where the player knows which clues to expect.
  const isUsual = clues.length === USUAL_CLUES.length && clues.every(({ kind }) => USUAL_CLUES.includes(kind));
  return (isUsual ? clues.filter(warns) : clues).map(tellClue).join(' ') || 'The air is still.';
}

function tellClue(clue: Clue): string {
  const { name, tell } = CLUE_WORDS[clue.kind];
  return warns(clue) ? tell(clue.count) : `No ${name}.`;
}
