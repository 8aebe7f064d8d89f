import type { Hindsight } from '../core/advise/hint.ts';
import type { View } from '../core/view/view.ts';
import { nameOf, tellFinish, tellTarget } from './hints.ts';
import { isHarmless, tellDanger, tellOdds, tellRooms, tellSafety } from './reasons.ts';
import { capitalised, theFoe } from './words.ts';

/** After a loss: what could have been known, and what was better. */
export function tellHindsight(view: View, hindsight: Hindsight): string {
  return [tellKnowable(view, hindsight), tellAlternative(view, hindsight)].filter(Boolean).join(' ');
}

function tellKnowable(view: View, { room, proof, risk }: Hindsight): string {
  if (room === null) return '';
  const name = tellRooms(view, [room]);
  if (proof) return `You could have known about ${name}: ${tellDanger(view, proof)}.`;
  return `The clues did not settle ${name}: entering it was a guess, with ${tellOdds(risk)}.`;
}

function tellAlternative(view: View, { fatal, room, advice }: Hindsight): string {
  const { reason, action, target, certain } = advice;
  const where = tellTarget(view, advice);
  switch (reason.kind) {
    case 'safe':
      if (isHarmless(view)) return `There was still ${where} to search.`;
      return `${capitalised(where)} was safe, because ${tellSafety(view, reason.proofs, advice.clues)}.`;
    case 'trophy':
      return `The Wumpus’s prize lay unguarded in ${where}.`;
    case 'shot':
      if (certain) return `You had a sure kill: the Wumpus had to be in ${tellRooms(view, reason.suspects, 'or')}.`;
      return `Nothing was certain: the best chance was an arrow into ${tellRooms(view, reason.suspects, 'or')}.`;
    case 'fight':
    case 'drink':
      return `You could have beaten ${theFoe(reason.foe)} in ${where}.`;
    case 'blow':
      return `${nameOf(action)} would have kept you on course to win: ${tellFinish(reason.health, 'could have won')}.`;
    case 'outmatched':
    case 'postpone':
      return `You could have run away from ${theFoe(reason.foe)} at no cost.`;
    case 'gamble':
    case 'bats':
      if (target === room) return 'No move was safer.';
      return `No move was proven safe; ${where} was the least risky, with ${tellOdds(reason.risk)}.`;
    case 'hopeless':
      return fatal.type === 'resign'
        ? 'There was no way to win in sight.'
        : 'By then there was no way to win in sight.';
  }
}
