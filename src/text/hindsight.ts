import { type Hindsight, stepsToShow } from '../core/advise/hint.ts';
import { BATS, PIT } from '../core/rules/scenario.ts';
import type { View } from '../core/view/view.ts';
import { tellFinish } from './fights.ts';
import { nameOf, tellHint, tellSuspects, tellTarget } from './hints.ts';
import { tellStep, tellZeros } from './proofs.ts';
import { isHarmless, pointAt, tellOdds, tellRooms, type Wording } from './reasons.ts';
import { capitalised, HAZARD_WORDS, theFoe } from './words.ts';

/**
 * After a loss: what could have been known, and what was better. With coordinates it spells out the fatal room's
 * proof, which a map shows step by step instead.
 */
export function tellHindsight(view: View, hindsight: Hindsight, wording: Wording = {}): string {
  const { coordinates = true } = wording;
  const steps = coordinates ? hindsight.proof.map((step) => tellStep(view, step)) : [];
  return [tellKnowable(view, hindsight, wording), ...steps, tellAlternative(view, hindsight, wording)]
    .filter(Boolean)
    .join(' ');
}

function tellKnowable(view: View, { room, droppedIn, hazard, proof, risk }: Hindsight, wording: Wording): string {
  if (room === null) return '';
  const entered = pointAt(view, [room], 'the room that you entered', wording);
  const name = droppedIn === null ? entered : 'that room';
  const guess = `entering it was a guess, with ${tellOdds(risk)}`;
  let knowable = `The clues did not settle ${name}: ${guess}.`;
  if (hazard) {
    const held = HAZARD_WORDS[hazard].one;
    const odds = hazard === BATS ? `, and entering it ran ${tellOdds(risk)}` : '';
    knowable = `You could have known: ${name} ${proof.length > 0 ? 'had' : 'had been seen'} to hold ${held}${odds}.`;
  }
  if (droppedIn === null) return knowable;
  const end = view.known[droppedIn] & PIT ? 'in a pit' : 'on the Wumpus';
  const where = wording.coordinates === false ? '' : `, in ${tellRooms(view, [droppedIn])}`;
  return `${capitalised(entered)} held bats, and they dropped you ${end}${where}. ${knowable}`;
}

function tellAlternative(view: View, { fatal, room, advice }: Hindsight, wording: Wording): string {
  const { reason, action, target, certain } = advice;
  const where = tellTarget(view, advice, wording);
  switch (reason.kind) {
    case 'safe':
      if (isHarmless(view)) return `There was still ${where} to search.`;
      if (stepsToShow(advice).length > 0) return `${capitalised(where)} could be proven safe.`;
      return `${capitalised(where)} was safe, because ${tellZeros(view, advice, wording)}.`;
    case 'pit':
      return `${capitalised(where)} could be proven to hold a pit.`;
    case 'counsel':
      return `The hint was: ${tellHint(view, advice, wording)}`;
    case 'trophy':
      return `The Wumpus’s prize lay unguarded in ${where}.`;
    case 'shot':
      if (certain)
        return `You had a sure kill: the Wumpus had to be in ${tellSuspects(view, reason.suspects, wording)}.`;
      return `Nothing was certain: the best chance was an arrow into ${tellSuspects(view, reason.suspects, wording)}.`;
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
