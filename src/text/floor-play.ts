import type { GameEvent } from '../core/rules/events.ts';
import type { Clue } from '../core/view/clues.ts';
import { pitsLeft } from '../core/view/floor.ts';
import type { Gain } from '../core/view/omens.ts';
import { sentryRoom } from '../core/view/sentries.ts';
import type { View } from '../core/view/view.ts';
import type { IdleChord } from '../play/chord.ts';
import { hiddenPits } from '../play/last-pits.ts';
import type { PencilMark } from '../play/pencil.ts';
import type { SecondPress } from '../play/second-press.ts';
import { tellCharted } from './omens.ts';
import { count } from './words.ts';

export const IDLE_CHORDS: Record<IdleChord, string> = {
  'no-clue': 'That room shows no count of pits.',
  'pits-left': 'Chart all of that clue’s pits first. Then it opens its other rooms.',
  'wumpus-near': 'That clue’s other rooms hold no pit, but the Wumpus may be there.',
  watched: 'That clue’s other rooms are the last that the sentry watches, so they are left to you.',
  'nothing-left': 'That clue has no empty room left within reach.',
};

export const PENCIL_COLOURS: Record<PencilMark, string> = { deadly: 'red', safe: 'green' };

export const NO_PENCIL = 'Only a hidden room takes a pencil mark.';

const GIVEN_UP: Record<SecondPress, string> = {
  sentry: ', and give up outwitting it',
  ransom: ', and give up its ransom',
  pair: ', and drive off its pair',
  shove: ', and use the one shove',
  dear: '',
};

export function tellPressAgain(why: SecondPress | null): string {
  return `Press its cost again to fight it out${why ? GIVEN_UP[why] : ''}.`;
}

/** What the next press on a monster's cost will do. */
export function tellCostPress(fightsAtOnce: boolean): string {
  return fightsAtOnce ? 'A press on its gold cost fights.' : 'A press on its cost asks first.';
}

export function tellPoolPressed(pool: Clue): string {
  return `This pool holds ${count(pool.count, 'pit')}. Press again to play the room under its number.`;
}

export function tellTrades(events: readonly GameEvent[]): string {
  const focus = events.reduce((sum, event) => sum + (event.type === 'spent' ? event.focus : 0), 0);
  const health = events.reduce((sum, event) => sum + (event.type === 'favoured' ? event.amount : 0), 0);
  return `You trade ${focus} Focus for ${health} health.`;
}

export function tellNoLastPits(view: View): string {
  if (hiddenPits(view).length > 0)
    return 'The pits left are the last rooms that the sentry watches, so they are left to you.';
  return pitsLeft(view) === 0
    ? 'Every pit is charted.'
    : 'More rooms are hidden than pits are left, so some are not pits.';
}

/** Where one press would chart all that is hidden. */
export function tellLastPits(view: View): string {
  return `Every hidden room left is a pit.${sentryRoom(view) === undefined ? '' : ' Those that the sentry watches are left to you.'}`;
}

export function tellChartedAtOnce(events: readonly GameEvent[]): string {
  const charts = events.filter((event) => event.type === 'charted');
  const sum = (figure: keyof Gain): number => charts.reduce((total, { gain }) => total + (gain?.[figure] ?? 0), 0);
  return `You chart ${charts.length} pits at once${tellCharted({ focus: sum('focus'), health: sum('health') })}.`;
}
