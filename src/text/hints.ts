import { type ExplainedHint, type Hint, type ReasonOf, stepsToShow } from '../core/advise/hint.ts';
import { type Action, isBattleAction } from '../core/rules/actions.ts';
import type { View } from '../core/view/view.ts';
import { printable } from '../settings/quote.ts';
import { nudgeCounsel, tellCounsel } from './counsel.ts';
import { tellFinish, tellHopeless, tellOutlook, tellOutmatched, tellPostponed, tellPurpose } from './fights.ts';
import { nudgeOnFloor, tellSafety, theClues } from './proofs.ts';
import { isHarmless, pointAt, tellOdds, tellSuspicion, type Wording } from './reasons.ts';
import { ACTION_NAMES, capitalised, count, DIRECTION_NAMES, theFoe } from './words.ts';

/** The first press: where to look, without the move. */
export function tellNudge(view: View, hint: ExplainedHint, wording: Wording = {}): string {
  const { reason, clues } = hint;
  const where = pointAt(view, clues, `the highlighted ${clues.length === 1 ? 'room' : 'rooms'}`, wording);
  const steps = stepsToShow(hint);
  switch (reason.kind) {
    case 'safe':
      if (view.floor) return nudgeOnFloor(view, hint.proof, 'a room can be proven safe', wording);
      if (isHarmless(view)) return 'There are rooms that you have not searched yet.';
      if (clues.length === 0) {
        const missed = steps.some((step) => step.clues[0]?.kind === 'miss');
        return missed ? 'Think of where an arrow has missed.' : 'Count the hazards that are still to be found.';
      }
      if (steps.length === 0) return `Look at ${where}: which hazards can you rule out nearby?`;
      return `Look at ${theClues(steps)} in ${where}: a room nearby can be proven safe.`;
    case 'pit':
      return nudgeOnFloor(view, hint.proof, 'a pit can be proven', wording);
    case 'counsel':
      return nudgeCounsel(view, reason.counsel);
    case 'trophy':
      return 'The dead Wumpus has left something behind.';
    case 'shot':
      if (view.floor) return nudgeOnFloor(view, hint.proof, 'only one room can hold the Wumpus', wording);
      if (clues.length === 0) return 'The Wumpus has shown where it lives.';
      return `Look at ${theClues(steps)} in ${where}: how many rooms could still hold the Wumpus?`;
    case 'fight':
    case 'drink':
      return 'Weigh the foes that you have met: what would each cost you, and what would it give?';
    case 'blow':
      return `Look at what ${theFoe(reason.foe)} does next, and at how many rounds each of you can last.`;
    case 'outmatched':
    case 'postpone':
      return `Is this the time to fight ${theFoe(reason.foe)}?`;
    case 'gamble':
      if (clues.length === 0) return 'Nothing within reach is proven safe, and no clue points to the best guess.';
      return `Nothing within reach is proven safe, so weigh the clues in ${where}.`;
    case 'bats':
      return 'Nothing within reach is proven safe, but bats are less deadly than pits.';
    case 'hopeless':
      return 'Is there any way left to win?';
  }
}

/** The move. It leaves the steps of a proof to `tellStep`. */
export function tellHint(view: View, hint: ExplainedHint, wording: Wording = {}): string {
  const { action, reason } = hint;
  const go = `${view.floor ? 'enter' : `${tellMoves(hint.moves)} to`} ${tellTarget(view, hint, wording)}`;
  switch (reason.kind) {
    case 'safe':
      if (isHarmless(view)) return `${capitalised(go)}: it is the nearest that you have not searched.`;
      return `${capitalised(go)}: it is safe, because ${tellSafety(view, hint, wording)}.`;
    case 'pit':
      return `Chart ${tellTarget(view, hint, wording)}: it must hold a pit.`;
    case 'counsel':
      return tellCounsel(view, hint, reason.counsel, wording);
    case 'trophy':
      return `${capitalised(go)}: the Wumpus lies dead there, with its prize.`;
    case 'shot':
      return tellShot(view, hint, reason, wording);
    case 'fight':
      return `${capitalised(go)} and fight ${theFoe(reason.foe)}${tellPurpose(view, reason)}: ${tellFinish(reason.health)}.${tellOutlook(view, reason)}`;
    case 'drink':
      return `Drink a potion now, so that it costs you no round when you fight ${theFoe(reason.foe)}${tellPurpose(view, reason)}.${tellOutlook(view, reason)}`;
    case 'blow':
      return `${nameOf(view, action)}: ${tellBlow(reason)}.`;
    case 'outmatched':
      return tellOutmatched(view, reason, wording);
    case 'postpone':
      return tellPostponed(view, reason, wording);
    case 'gamble':
      return `Nothing is proven safe, so ${go}: it ${tellSuspicion(reason.note)}, but is the least risky room, with ${tellOdds(reason.risk)}.`;
    case 'bats':
      return `Nothing is proven safe, so ${go} and brave the bats, with ${tellOdds(reason.risk)}.`;
    case 'hopeless':
      return tellHopeless(view, reason);
  }
}

export function nameOf({ run }: View, { type }: Action): string {
  if (type === 'skill' && run) return printable(run.skill.name);
  return isBattleAction(type) ? ACTION_NAMES[type] : capitalised(type);
}

function tellMoves(moves: Hint['moves']): string {
  return `go ${DIRECTION_NAMES[moves[0]]}${moves.length > 1 ? ` and on, ${moves.length} moves in all,` : ''}`;
}

export function tellTarget(view: View, { target }: Hint, wording: Wording): string {
  return target === null ? '' : pointAt(view, [target], 'the room ringed in gold', wording);
}

/** Finishes "The Wumpus is in". */
export function tellSuspects(view: View, suspects: readonly number[], wording: Wording): string {
  const ringed = suspects.length === 1 ? 'the room ringed in gold' : `one of ${suspects.length} ringed rooms`;
  return pointAt(view, suspects, ringed, wording, 'or');
}

function tellShot(view: View, hint: Hint, { suspects, arrows }: ReasonOf<'shot'>, wording: Wording): string {
  const { action, moves, certain } = hint;
  const at = tellTarget(view, hint, wording);
  if (view.floor) return `Shoot into ${at}: no other room can hold the Wumpus.`;
  const shoot =
    'distance' in action
      ? `shoot ${count(action.distance, 'room')} ${DIRECTION_NAMES[action.dir]}, into ${at}`
      : `${tellMoves(moves)} to shoot into ${at}`;
  if (suspects.length === 1) return `${capitalised(shoot)}: no other room fits what is known of the Wumpus.`;
  const lair = `the Wumpus is in ${tellSuspects(view, suspects, wording)}`;
  if (certain) return `${capitalised(shoot)}: ${lair}, and you have an arrow for each.`;
  return `Nothing is proven, so ${shoot}: ${lair}, which gives ${count(arrows, 'arrow')} a chance of ${arrows} in ${suspects.length}.`;
}

function tellBlow({ foe, round, actions, health }: ReasonOf<'blow'>): string {
  if (round.shoved) return `it shoves ${theFoe(foe)} into a pit, and ${tellFinish(health, 'win')}`;
  if (actions.length === 1) return `it defeats ${theFoe(foe)}, and ${tellFinish(health, 'win')}`;
  let effect = round.deal > 0 ? `it deals ${round.deal}` : 'it sits out this round';
  if (round.action === 'potion') effect = `it heals ${round.heal}`;
  if (round.action === 'guard' && round.take > 0) effect = 'it halves this blow';
  if (round.battle.stunned) effect = `it halves the heavy blow and stuns ${theFoe(foe)}`;
  if (round.action === 'skill') {
    const hindrance = round.battle.stunned
      ? ` and stuns ${theFoe(foe)}`
      : round.foeActs
        ? ''
        : ` and costs ${theFoe(foe)} its move`;
    effect = `it deals ${round.deal}${hindrance}`;
  }
  return `${effect}, and ${tellFinish(health)} in ${count(actions.length, 'round')}`;
}
