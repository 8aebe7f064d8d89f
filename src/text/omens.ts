import type { Power } from '../core/rules/powers.ts';
import { battleAt, battleUnder } from '../core/view/foes.ts';
import { type Gain, pitWorth, pitWorthUnder, stairsToll } from '../core/view/omens.ts';
import type { View } from '../core/view/view.ts';
import { printable } from '../settings/quote.ts';
import { changesBetween } from './edges.ts';
import { listed } from './words.ts';

export const OMEN_RULE = 'Each floor has an omen: a rule that holds there alone, and never against the dragon.';

export function tellOmen({ name, text }: Power): string {
  return `Omen: ${printable(name)}. ${printable(text)}`;
}

/** `2 Focus`, or with a `sign`, `+2 Focus`. Empty where there is nothing. */
export function tellGain({ focus, health }: Gain, sign = ''): string {
  const parts = [focus > 0 && `${sign}${focus} Focus`, health > 0 && `${sign}${health} health`];
  return parts.filter(Boolean).join(' and ');
}

/** `: +1 Focus`, to end the news of charted pits. */
export function tellCharted(gain: Gain | null): string {
  const told = gain && tellGain(gain, '+');
  return told ? `: ${told}` : '';
}

/** What charting gives on this floor of a run. */
export function tellPitWorth(view: View): string {
  const [here, usual] = [tellGain(pitWorth(view)), tellGain(pitWorthUnder([]))];
  return `Each pit charted ${here === usual ? '' : 'on this floor '}gives ${here || 'no Focus'}.`;
}

/** Where a hero who lacks Focus can get more on this floor. */
export function tellFocusSource(view: View): string {
  return pitWorth(view).focus > 0 ? 'Chart pits for Focus.' : 'Pits give no Focus on this floor.';
}

/** `Stirring: +3 health`. Null where the omen changes neither a living monster's figures nor what it gives. */
export function tellOmenOn(view: View, room: number): string | null {
  const omen = view.floor?.omen;
  if (!omen) return null;
  const changes = changesBetween(battleAt(view, room), battleUnder(view, room, undefined));
  return changes.length > 0 ? `${printable(omen.name)}: ${listed(changes)}` : null;
}

/** Null where leaving now would cost no Focus. */
export function tellStairsToll(view: View): string | null {
  const [omen, toll] = [view.floor?.omen, stairsToll(view)];
  return omen && toll > 0 ? `${printable(omen.name)}: the stairs take ${toll} of your Focus.` : null;
}
