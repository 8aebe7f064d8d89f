import { prizeGain, prizeTaken } from '../core/rules/prizes.ts';
import type { Fighter } from '../core/rules/round.ts';
import type { Foe, Stake } from '../core/rules/scenario.ts';
import { sentryWatch, watchedRooms } from '../core/view/sentries.ts';
import { foeAt, heroOnTurn, type View } from '../core/view/view.ts';
import type { SentryFate } from '../play/sentries.ts';
import { printable } from '../settings/quote.ts';
import { tellCharmIn } from './charms.ts';
import { count, listed, place, prizeFor, prizeName, theFoe } from './words.ts';

export const SENTRY_RULE =
  'A sentry gives one of two things. Beat it for its charm and its clue. Or outwit it for a prize or Focus: enter or chart every room that it watches, which often takes a hard step, and it leaves with the charm. It is never the only way to a safe room.';

export const LAST_WATCHED =
  'This is the last room that the sentry watches. Settle it, and the sentry leaves with its charm.';

type Wit = Pick<Stake, 'focus' | 'prize'>;

/** What outwitting a sentry gives: `4 Focus`, `a potion`. Given a hero, as much of it as that hero can take. */
export function witReward({ focus, prize }: Wit, hero?: Fighter): string {
  if (!prize) return `${focus} Focus`;
  return hero ? prizeFor(hero, prize) : prizeName(prize);
}

/** The same in short, for a heading or a button. Focus has a plus there, as a prize's figure has. */
export function witLabel(wit: Wit, hero?: Fighter): string {
  if (!wit.prize) return `+${witReward(wit)}`;
  return witReward({ ...wit, prize: hero ? prizeTaken(hero, wit.prize) : wit.prize });
}

/** Why the label shows less than the sentry offers. Null where it shows all. */
export function tellWitCap({ prize }: Wit, hero: Fighter): string | null {
  if (!prize) return null;
  const gain = prizeGain(hero, prize);
  return gain < prize.amount ? `No room for ${gain > 0 ? 'all ' : ''}${prizeName(prize)}.` : null;
}

/** `taken` is what the hero could take of a sentry's stake or a monster's ransom. */
export function tellOutwitting(foe: Foe, taken: Wit): string {
  const offered = foe.stake ?? { focus: 0, prize: foe.ransom };
  const gift = taken.prize?.amount === 0 ? `${witReward(offered)}, which you have no room for` : witReward(taken);
  const kept = foe.stake ? `the ${printable(foe.stake.charm.name)}` : foe.prize && prizeName(foe.prize);
  const loss = kept ? ` Its own ${foe.stake ? 'charm' : 'prize'} is lost: ${kept}.` : '';
  return `You outwit ${theFoe(foe)}. It yields ${gift}, and leaves.${loss}`;
}

/** For the words about a room that the sentry watches. */
export function tellWatch(view: View, room: number): string | null {
  const watched = sentryWatch(view);
  if (!watched.includes(room)) return null;
  return watched.length > 1 ? 'watched by the sentry' : 'the last room that the sentry watches';
}

/** A sentence for each offer of the sentry in this room. None for any other room. */
export function tellStake(view: View, room: number): string[] {
  const stake = foeAt(view, room)?.stake;
  if (!stake) return [];
  const { charm } = stake;
  const watched = watchedRooms(view, room);
  const rooms = `${count(watched.length, 'more room')}: ${listed(watched.map((near) => place(view, near)))}`;
  return [
    `Beat it for its clue and the ${printable(charm.name)}: ${tellCharmIn(view, charm)}`,
    `Or outwit it for ${witReward(stake, heroOnTurn(view))}, by entering or charting ${rooms}.`,
  ];
}

export function tellFate({ fate, stake }: SentryFate): string {
  return `Sentry ${fate}: ${fate === 'beaten' ? printable(stake.charm.name) : witLabel(stake)}`;
}

/** For the page, where the watched rooms have an eye. */
export function tellWayToOutwit(watched: number, inBattle = false): string {
  return `${inBattle ? 'Run, then enter' : 'Enter'} or chart ${watched > 1 ? `the ${watched} rooms` : 'the last room'} with an eye.`;
}
