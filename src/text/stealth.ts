import type { EventOf } from '../core/rules/events.ts';
import { corneredBattle } from '../core/view/foes.ts';
import { isWatchBarred, watchedRooms } from '../core/view/sentries.ts';
import { heroOnTurn, type View } from '../core/view/view.ts';
import type { Fight } from '../play/fights.ts';
import { type Stealth, sneakForfeitsGuardian, stealthAt } from '../play/stealth.ts';
import { tellClues } from './clues.ts';
import { tellCheaper, tellCost } from './fights.ts';
import { capitalised, count, listed, place, theFoe } from './words.ts';

export const SNEAK_RULE =
  'Fight a monster now, or pay Focus to sneak past: you read its clue and think on, and it stays for later.';

export const CORNER_RULE =
  'Enter or chart every room that a monster’s clue counts, and it is cornered: it fights with half its health.';

export function tellSneaking({ foe, focus, clues }: Omit<EventOf<'sneaked'>, 'player'>): string {
  return `You sneak past ${theFoe(foe)} for ${focus} Focus. ${tellClues(clues)}`;
}

export function tellCornering({ foe }: Omit<EventOf<'cornered'>, 'player'>): string {
  return `${capitalised(theFoe(foe))} is cornered.`;
}

/** For a list of monsters: `sneak for 3 Focus`, `costs 4 health once cornered`. */
export function stealthNotes({ price, isBarred, onceCornered }: Stealth): string[] {
  const way = price === null ? 'sneaked past' : `sneak for ${price} Focus`;
  if (!onceCornered) return ['cornered', way];
  const saving = onceCornered.damage === null ? [] : [`costs ${onceCornered.damage} health once cornered`];
  return [way, ...saving, ...(isBarred ? ['another monster bars the way into one of its rooms'] : [])];
}

/** A sentence for sneaking past the monster in this room, and one for cornering it. None where neither can be done. */
export function tellStealth(view: View, room: number): string[] {
  const stealth = stealthAt(view, room);
  if (!stealth) return [];
  const { price, watched, onceCornered } = stealth;
  const way = price === null ? 'You have sneaked past it.' : `Sneaking past costs ${price} Focus, and shows its clue.`;
  const risk = tellSneakRisk(view, room);
  if (!onceCornered) return [way, risk, 'It is cornered.'].filter(Boolean);
  const rooms = listed(watched.map((near) => place(view, near)));
  return [
    way,
    risk,
    `Enter or chart ${rooms} to corner it: then it ${tellCost(onceCornered)}${tellCheaper(onceCornered.withFocus)}.`,
    tellBarred(view, room),
  ].filter(Boolean);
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

/** `Cornered, it costs 8, or 4 with 3 Focus.` */
export function tellOnceCornered({ onceCornered }: Stealth): string {
  if (!onceCornered) return 'It is cornered already.';
  const { damage, withFocus } = onceCornered;
  return `Cornered, it ${damage === null ? 'is still too strong' : `costs ${damage}`}${tellCheaper(withFocus)}.`;
}

export const SNEAK_GIVES = 'Shows its clue; fight and prize wait.';

/** For the page, where the rooms are marked. */
export function tellWayToCorner(view: View, room: number): string {
  const rooms = watchedRooms(view, room).length;
  const cut = corneredBattle(view, room).edges.halve > 0 ? 'quarter' : 'halve';
  return `Enter or chart its ${rooms === 1 ? 'last marked room' : count(rooms, 'marked room')} to ${cut} its health.`;
}

/** Follows the rooms that a monster or a sentry watches. Empty where all can be come to. */
export function tellBarred(view: View, room: number): string {
  if (!isWatchBarred(view, room)) return '';
  return `Another monster bars the way into ${watchedRooms(view, room).length > 1 ? 'one' : 'it'}.`;
}

/** In the first round of a battle, what running away would leave open. Empty where that is nothing. */
export function tellSneakInstead(view: View): string {
  const { at, focus } = heroOnTurn(view);
  const stealth = view.battle?.round === 0 ? stealthAt(view, at) : null;
  if (!stealth || (stealth.price ?? 0) > focus || !stealth.onceCornered) return '';
  const way = stealth.price === null ? 'corner it first' : `sneak past for ${stealth.price} Focus`;
  return `Or run, and ${way}. ${tellOnceCornered(stealth)}`;
}
