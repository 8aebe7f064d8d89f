import type { EventOf } from '../core/rules/events.ts';
import type { Fighter } from '../core/rules/round.ts';
import type { Foe, Prize } from '../core/rules/scenario.ts';
import { isSneakedPast } from '../core/view/floor.ts';
import { corneredBattle } from '../core/view/foes.ts';
import { isWatchBarred, watchedRooms } from '../core/view/sentries.ts';
import { foeAt, heroOnTurn, type View } from '../core/view/view.ts';
import type { Fight } from '../play/fights.ts';
import { type Stealth, sneakForfeitsGuardian, stealthAt } from '../play/stealth.ts';
import { tellClues } from './clues.ts';
import { tellCheaper, tellCost } from './fights.ts';
import { capitalised, count, listed, place, prizeFor, theFoe } from './words.ts';

export const SNEAK_RULE =
  'Fight a monster for its prize, or pay Focus to sneak past and read its clue. Corner it then, and it yields a ransom instead, with no fight.';

export const CORNER_RULE =
  'Enter or chart every room that a monster’s clue counts, and it is cornered. A guardian, or one that you did not sneak past, then fights with half its health.';

export function tellSneaking({ foe, focus, clues }: Omit<EventOf<'sneaked'>, 'player'>): string {
  return `You sneak past ${theFoe(foe)} for ${focus} Focus. ${tellClues(clues)}`;
}

export function tellCornering({ foe }: Omit<EventOf<'cornered'>, 'player'>): string {
  return `${capitalised(theFoe(foe))} is cornered.`;
}

/** For a list of monsters: `sneak for 3 Focus`, `costs 4 health once cornered`. */
export function stealthNotes({ price, isBarred, ransom, onceCornered }: Stealth, hero: Fighter): string[] {
  const way = price === null ? 'sneaked past' : `sneak for ${price} Focus`;
  if (!onceCornered) return ['cornered', ransom ? `${way} and it yields ${prizeFor(hero, ransom)} instead` : way];
  const saving = onceCornered.damage === null ? [] : [`costs ${onceCornered.damage} health once cornered`];
  const outcome = ransom ? [`then yields ${prizeFor(hero, ransom)} instead once cornered, with no fight`] : saving;
  return [way, ...outcome, ...(isBarred ? ['another monster bars the way into one of its rooms'] : [])];
}

/** A sentence for sneaking past the monster in this room, and one for cornering it. None where neither can be done. */
export function tellStealth(view: View, room: number): string[] {
  const stealth = stealthAt(view, room);
  if (!stealth) return [];
  const { price, watched, ransom, onceCornered } = stealth;
  const way = price === null ? 'You have sneaked past it.' : `Sneaking past costs ${price} Focus, and shows its clue.`;
  const [risk, hero] = [tellSneakRisk(view, room), heroOnTurn(view)];
  if (!onceCornered) return [way, risk, ransom ? tellOnceCornered(stealth, hero) : 'It is cornered.'].filter(Boolean);
  const rooms = listed(watched.map((near) => place(view, near)));
  const outcome = ransom
    ? `if you have sneaked past, it then ${tellYield(ransom, hero)}`
    : `then it ${tellCost(onceCornered)}${tellCheaper(onceCornered.withFocus)}`;
  return [way, risk, `Enter or chart ${rooms} to corner it: ${outcome}.`, tellBarred(view, room)].filter(Boolean);
}

/** Follows the offer to sneak past the monster in this room. Empty where that keeps the stairs within reach. */
export function tellSneakRisk(view: View, room: number): string {
  return sneakForfeitsGuardian(view, room)
    ? 'Sneaking leaves too little Focus to beat the guardian, even cornered.'
    : '';
}

/** `19 health`, as the head of an offer. */
export function tellHealthAsked({ damage }: Fight): string {
  return damage === null ? 'Too strong' : `${damage || 'No'} health`;
}

function tellYield(ransom: Prize, hero: Fighter): string {
  return `yields ${prizeFor(hero, ransom)} with no fight, but its own prize is lost`;
}

/** `Cornered, it costs 8, or 4 with 3 Focus.` */
export function tellOnceCornered({ ransom, onceCornered }: Stealth, hero: Fighter): string {
  if (ransom)
    return onceCornered
      ? `Cornered, it ${tellYield(ransom, hero)}.`
      : `It is cornered, so a sneak wins ${prizeFor(hero, ransom)} at once, in place of its prize.`;
  if (!onceCornered) return 'It is cornered already.';
  const { damage, withFocus } = onceCornered;
  return `Cornered, it ${damage === null ? 'is still too strong' : `costs ${damage}`}${tellCheaper(withFocus)}.`;
}

export const SNEAK_GIVES = 'Shows its clue; fight and prize wait.';
export const YIELDS_AT_ONCE = 'It yields at once, with no fight.';

/** For the page, where the rooms are marked. */
export function tellWayToCorner(view: View, room: number): string {
  const rooms = watchedRooms(view, room).length;
  const cut = corneredBattle(view, room).edges.halve > 0 ? 'quarter' : 'halve';
  const which = rooms === 1 ? 'last marked room' : count(rooms, 'marked room');
  if (!foeAt(view, room)?.ransom) return `Enter or chart its ${which} to ${cut} its health.`;
  const opening = isSneakedPast(view, room) ? '' : 'Opens its clue and room now. ';
  return `${opening}Yields once you enter or chart its ${which}.`;
}

/** Follows the rooms that a monster or a sentry watches. Empty where all can be come to. */
export function tellBarred(view: View, room: number): string {
  const isOneOfMany = watchedRooms(view, room).length > 1;
  if (isWatchBarred(view, room))
    return `Another monster bars the way into ${isOneOfMany ? 'one' : 'it'}, unless that is a pit.`;
  // A ransom takes a sneak anyway, but a guardian looks as if thought alone would corner it.
  const isBehind = foeAt(view, room)?.role === 'guardian' && isWatchBarred(view, room, false);
  return isBehind ? `${isOneOfMany ? 'One' : 'That room'} is behind it, and needs a sneak unless it is a pit.` : '';
}

/** In the first round of a battle, what running away would leave open. Empty where that is nothing. */
export function tellSneakInstead(view: View): string {
  const { at, focus } = heroOnTurn(view);
  const stealth = view.battle?.round === 0 ? stealthAt(view, at) : null;
  if (!stealth || (stealth.price ?? 0) > focus || !stealth.onceCornered) return '';
  const way = stealth.price === null ? 'corner it first' : `sneak past for ${stealth.price} Focus`;
  return `Or run, and ${way}. ${tellOnceCornered(stealth, heroOnTurn(view))}`;
}

/** How one of a pair drives off the other, besides by falling. */
export function orOtherwise({ parts, ransom }: Foe): string {
  if (parts) return 'or sneaking past ';
  return ransom ? 'or outwitting ' : '';
}
