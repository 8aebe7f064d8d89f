import { type Ending, hasTwoHumans, heroOnTurn, type Outcome } from '../core/view/view.ts';
import type { Match } from '../play/match.ts';
import { endedWithNoWayOn } from '../play/standstill.ts';
import { printable } from '../settings/quote.ts';
import { place } from './words.ts';

const ENDINGS: Record<Outcome, readonly [title: string, detail: string]> = {
  'slew-wumpus': ['The Wumpus is slain', 'You win the hunt.'],
  'slew-dragon': ['The dragon is slain', 'The village is safe. You win the quest.'],
  'died-slaying': ['A hero’s end', 'You win, at the cost of your life.'],
  'won-duel': ['The duel is won', 'You win the duel.'],
  solved: ['Solved', 'Every pit is charted, and every safe room visited.'],
  slipped: ['One slip too many', 'You lose: you slipped with no rope left.'],
  pit: ['Lost to the pit', 'You lose: nobody climbs out of a bottomless pit.'],
  eaten: ['Eaten by the Wumpus', 'You lose: the Wumpus has had its supper.'],
  'no-arrows': ['Out of arrows', 'You lose: your last arrow is gone and the Wumpus lives.'],
  outraced: ['Outraced', 'You lose: your rival shot the Wumpus first.'],
  killed: ['Slain in battle', 'You lose: your health is gone.'],
  fled: ['You fled', 'You lose: running away forfeits the duel.'],
  stalemate: ['A draw', 'Neither fighter can hurt the other, so it is a draw.'],
  resigned: ['Resigned', 'You lose: you gave up.'],
};

const FATES: Partial<Record<Outcome, string>> = {
  pit: 'fell into a pit',
  eaten: 'was eaten',
  'no-arrows': 'ran out of arrows',
  resigned: 'resigned',
};

const WAYS_OUT: Partial<Record<Outcome, string>> = { 'no-arrows': ' of arrows', resigned: ', having resigned' };

const NO_WAY_ON = 'No way on';

/** A stored result may name an outcome of a later release. */
export function resultTitle({ outcome, noWayOn }: { outcome: string; noWayOn?: boolean }): string {
  return noWayOn ? NO_WAY_ON : (ENDINGS[outcome as Outcome]?.[0] ?? outcome);
}

export function tellEnding(match: Match, { outcome, winner }: Ending): { title: string; detail: string } {
  const { view, mode, settings } = match;
  const [title, detail] = ENDINGS[outcome];
  const hero = heroOnTurn(view);
  if (hasTwoHumans(view)) {
    if (winner !== null) return { title, detail: `${printable(hero.name)} wins the hunt.` };
    const fates = view.heroes.map(({ name, out }) => `${printable(name)} ${FATES[out ?? outcome]}.`);
    return { title, detail: `${fates.join(' ')} Both hunters are out. The Wumpus wins.` };
  }
  if (view.run && outcome === 'slew-dragon')
    return { title, detail: 'The deep is quiet at last. You win the Descent.' };
  if (endedWithNoWayOn(match)) return { title: NO_WAY_ON, detail: 'You lose: no way on was left.' };
  if (match.wasDropped && (outcome === 'pit' || outcome === 'eaten')) {
    return { title, detail: `Super-bats dropped you in room ${place(view, hero.at)}. ${detail}` };
  }
  const par = winner === null ? undefined : mode.par?.(settings);
  if (par === undefined) return { title, detail };
  const kept = `You kept ${hero.health} health${hero.health >= par ? ', which is par!' : `; par is ${par}.`}`;
  return { title, detail: `${detail} ${kept}` };
}

/** Finishes "Player 2 is out". */
export function tellOut(outcome: Outcome): string {
  return `${WAYS_OUT[outcome] ?? ''}. The hunt goes on.`;
}
