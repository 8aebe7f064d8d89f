import { BOUTS } from '../content/bouts.ts';
import { type Ending, hasTwoHumans, type Outcome } from '../core/view/view.ts';
import type { Match } from '../play/match.ts';
import { printable } from '../settings/quote.ts';

const ENDINGS: Record<Outcome, readonly [title: string, detail: string]> = {
  'slew-wumpus': ['The Wumpus is slain', 'You win the hunt.'],
  'slew-dragon': ['The dragon is slain', 'The village is safe. You win the quest.'],
  'died-slaying': ['A hero’s end', 'You win, at the cost of your life.'],
  'won-duel': ['The duel is won', 'You win the duel.'],
  pit: ['Lost to the pit', 'You lose: nobody climbs out of a bottomless pit.'],
  eaten: ['Eaten by the Wumpus', 'You lose: the Wumpus has had its supper.'],
  'no-arrows': ['Out of arrows', 'You lose: your last arrow is gone and the Wumpus lives.'],
  outraced: ['Outraced', 'You lose: your rival shot the Wumpus first.'],
  killed: ['Slain in battle', 'You lose: your health is gone.'],
  fled: ['You fled', 'You lose: running away forfeits the duel.'],
  stalemate: ['A draw', 'Neither fighter can hurt the other, so it is a draw.'],
  resigned: ['Resigned', 'You lose: you gave up.'],
};

const WAYS_OUT: Partial<Record<Outcome, string>> = { 'no-arrows': ' of arrows', resigned: ', having resigned' };

export function outcomeTitle(outcome: Outcome): string {
  return ENDINGS[outcome][0];
}

export function tellEnding({ view, settings }: Match, { outcome, winner }: Ending): { title: string; detail: string } {
  const [title, detail] = ENDINGS[outcome];
  if (hasTwoHumans(view)) {
    const result =
      winner === null
        ? 'Both hunters are out. The Wumpus wins.'
        : `${printable(view.heroes[winner].name)} wins the hunt.`;
    return { title, detail: result };
  }
  if (outcome === 'won-duel' && settings.mode === 'duel' && typeof settings.bout === 'number') {
    const { par } = BOUTS[settings.bout - 1];
    const { health } = view.heroes[0];
    return {
      title,
      detail: `${detail} You kept ${health} health${health >= par ? ', which is par!' : `; par is ${par}.`}`,
    };
  }
  return { title, detail };
}

/** Finishes "Player 2 is out". */
export function tellOut(outcome: Outcome): string {
  return `${WAYS_OUT[outcome] ?? ''}. The hunt goes on.`;
}
