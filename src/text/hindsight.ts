import { type Hindsight, stepsToShow } from '../core/advise/hint.ts';
import { isRoomAction, type RoomAction } from '../core/rules/actions.ts';
import { BATS, PIT } from '../core/rules/scenario.ts';
import type { View } from '../core/view/view.ts';
import { tellMissedCounsel } from './counsel.ts';
import { tellFinish } from './fights.ts';
import { nameOf, tellSuspects, tellTarget } from './hints.ts';
import { tellStep, tellZeros } from './proofs.ts';
import { isHarmless, pointAt, tellOdds, tellRooms, type Wording } from './reasons.ts';
import { capitalised, HAZARD_WORDS, theFoe } from './words.ts';

/**
 * After a loss or a slip: what could have been known, and what was better. With coordinates it spells out the fatal room's
 * proof, which a map shows step by step instead.
 */
export function tellHindsight(view: View, hindsight: Hindsight, wording: Wording = {}): string {
  const { coordinates = true } = wording;
  const steps = coordinates ? hindsight.proof.map((step) => tellStep(view, step)) : [];
  return [tellKnowable(view, hindsight, wording), ...steps, tellAlternative(view, hindsight, wording)]
    .filter(Boolean)
    .join(' ');
}

const DEEDS = {
  enter: { room: 'the room that you entered', guess: 'entering it' },
  chart: { room: 'the room that you charted', guess: 'charting it' },
  shoot: { room: 'the room that you shot at', guess: 'the shot' },
};

function tellSlip(
  view: View,
  { type, at }: RoomAction,
  { hazard, lacked, proof }: Hindsight,
  wording: Wording,
): string {
  const name = pointAt(view, [at], DEEDS[type].room, wording);
  const known = `You could have known: ${name}`;
  if (hazard) return `${known} ${proof.length > 0 ? 'had' : 'had been seen'} to hold ${HAZARD_WORDS[hazard].one}.`;
  if (lacked) return `${known} could not hold ${HAZARD_WORDS[lacked].one}.`;
  return `The clues did not settle ${name} yet: ${DEEDS[type].guess} was a guess.`;
}

function tellKnowable(view: View, hindsight: Hindsight, wording: Wording): string {
  const { fatal, room, droppedIn, hazard, proof, risk } = hindsight;
  if (isRoomAction(fatal)) return tellSlip(view, fatal, hindsight, wording);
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

function tellAlternative(view: View, { fatal, room, hazard, lacked, advice }: Hindsight, wording: Wording): string {
  const { reason, action, target, certain } = advice;
  const where = tellTarget(view, advice, wording);
  if ('at' in fatal) {
    // A slip that could have been known needs no other lesson.
    if (hazard || lacked) return '';
    if (!['safe', 'pit', 'shot'].includes(reason.kind))
      return 'There was nothing to prove until you reached a new clue.';
  }
  switch (reason.kind) {
    case 'safe':
      if (isHarmless(view)) return `There was still ${where} to search.`;
      if (view.floor && advice.proof.length === 0) return `${capitalised(where)} was known to be safe.`;
      if (stepsToShow(advice).length > 0) return `${capitalised(where)} could be proven safe.`;
      return `${capitalised(where)} was safe, because ${tellZeros(view, advice, wording)}.`;
    case 'pit':
      return `${capitalised(where)} could be proven to hold a pit.`;
    case 'counsel':
      return tellMissedCounsel(reason.counsel, where);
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
      return `${nameOf(view, action)} would have kept you on course to win: ${tellFinish(reason.health, 'could have won')}.`;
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
