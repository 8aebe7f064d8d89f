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
  glimmer: { name: 'glimmer', tell: (pits) => `A glimmer: ${count(pits, 'pit')} in the eight cells around.` },
  'row-gale': { name: 'gale', tell: (pits) => `A gale: ${count(pits, 'pit')} in this row, as far as rock.` },
  'column-gale': { name: 'gale', tell: (pits) => `A gale: ${count(pits, 'pit')} in this column, as far as rock.` },
  echo: { name: 'echo', tell: (pits) => `An echo: ${count(pits, 'pit')} up to two cells north, east, south or west.` },
  reek: { name: 'stench', tell: () => 'A foul stench: the Wumpus is within two moves.' },
  pool: { name: 'pool', tell: (pits) => `This pool has ${count(pits, 'pit')}.` },
  hunger: { name: 'hunger', tell: (pits) => `Its hunger: ${count(pits, 'pit')} in the eight cells around.` },
};

export function tellClues(clues: readonly Clue[]): string {
  if (clues.length === 0) return 'This room gives no clue.';
  // Zeros can go unsaid only where the player knows which clues to expect.
  const isUsual = clues.length === USUAL_CLUES.length && clues.every(({ kind }) => USUAL_CLUES.includes(kind));
  return (isUsual ? clues.filter(warns) : clues).map(tellClue).join(' ') || 'The air is still.';
}

function tellClue(clue: Clue): string {
  const { name, tell } = CLUE_WORDS[clue.kind];
  return warns(clue) || clue.kind === 'pool' ? tell(clue.count) : `No ${name}.`;
}
