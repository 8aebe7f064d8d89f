import { sentryWatch, watchedRooms } from '../core/view/sentries.ts';
import { foeAt, type View } from '../core/view/view.ts';
import { charmSaving, focusSaving } from '../play/savings.ts';
import type { SentryFate } from '../play/sentries.ts';
import { printable } from '../settings/quote.ts';
import { tellCharm, tellSaving } from './charms.ts';
import { count, listed, place } from './words.ts';

export const SENTRY_RULE =
  'A sentry gives one of two things. Beat it for its charm and its clue. Or outwit it for Focus: enter or chart every room that it watches, which takes one hard step, and it leaves with the charm.';

export const LAST_WATCHED =
  'This is the last room that the sentry watches. Settle it, and the sentry leaves with its charm.';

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
  const { charm, focus } = stake;
  const watched = watchedRooms(view, room);
  const rooms = `${count(watched.length, 'more room')}: ${listed(watched.map((near) => place(view, near)))}`;
  const offers = [
    [
      `Beat it for its clue and the ${printable(charm.name)}: ${tellCharm(charm, view.run?.skill)}`,
      tellSaving(view, charmSaving(view, charm, room)),
    ],
    [`Or outwit it for ${focus} Focus, by entering or charting ${rooms}.`, tellSaving(view, focusSaving(view, focus))],
  ];
  return offers.map((sentences) => sentences.filter(Boolean).join(' '));
}

export function tellFate({ fate, stake: { charm, focus } }: SentryFate): string {
  return `Sentry ${fate}: ${fate === 'beaten' ? printable(charm.name) : `+${focus} Focus`}`;
}

/** For the page, where the watched rooms have an eye. */
export function tellWayToOutwit(watched: number, inBattle = false): string {
  return `${inBattle ? 'Run, then enter' : 'Enter'} or chart ${watched > 1 ? `the ${watched} rooms` : 'the last room'} with an eye.`;
}
