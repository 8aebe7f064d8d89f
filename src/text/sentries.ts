import type { Stake } from '../core/rules/scenario.ts';
import { sentryRoom, watchedRooms } from '../core/view/sentries.ts';
import type { FloorStory, View } from '../core/view/view.ts';
import { printable } from '../settings/quote.ts';
import { count, listed, place } from './words.ts';

export const SENTRY_RULE =
  'A sentry gives one of two things. Beat it for its charm and its clue. Or outwit it for Focus: enter or chart every room that it watches, and it leaves with the charm.';

/** For the words about a room that the sentry watches. */
export function tellWatch(view: View, room: number): string | null {
  const sentry = sentryRoom(view);
  const watched = sentry === undefined ? [] : watchedRooms(view, sentry);
  if (!watched.includes(room)) return null;
  return watched.length > 1 ? 'watched by the sentry' : 'the last room that the sentry watches';
}

/** A sentence or two for each of a sentry's offers. */
export function tellStake(view: View, room: number, { charm, focus }: Stake): string[] {
  const watched = watchedRooms(view, room);
  const rooms = `${count(watched.length, 'more room')}: ${listed(watched.map((near) => place(view, near)))}`;
  return [
    `Beat it for its clue and the ${printable(charm.name)}: ${printable(charm.text)}`,
    `Or outwit it for ${focus} Focus, by entering or charting ${rooms}.`,
  ];
}

export interface SentryFate {
  readonly fate: 'beaten' | 'outwitted';
  readonly stake: Stake;
}

/** What became of a floor's sentry. Null if it was left alone, or had no stake. */
export function fateOfSentry({ beaten, outwitted }: FloorStory): SentryFate | null {
  const stake = (outwitted ?? beaten.find((foe) => foe.stake))?.stake;
  return stake ? { fate: outwitted ? 'outwitted' : 'beaten', stake } : null;
}

export function tellFate({ fate, stake: { charm, focus } }: SentryFate): string {
  return `Sentry ${fate}: ${fate === 'beaten' ? printable(charm.name) : `+${focus} Focus`}`;
}
