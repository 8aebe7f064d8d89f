import type { Effect, Hook, Power, Tally } from '../rules/powers.ts';
import type { View } from '../view/view.ts';

// About the health that a charm saves, scaled from bots’ wins.

const AT_EACH_STAIRS: Partial<Record<Hook, number>> = { 'clean-heal': 9, trade: 5, mercy: 4 };
const ON_EACH_FLOOR: Partial<Record<Hook, number>> = {
  shove: 8,
  arrow: 2,
  'first-hit': 5,
  'guard-damage': 3,
  'exact-focus': 4,
  'blood-price': 1,
  fletch: 3,
  riposte: 2,
  'skill-heal': 3,
  'arrow-back': 4,
  calm: 2,
  strength: 6,
  halve: 5,
  'kill-focus': 4,
};
/** For each point of the amount. */
const IN_THE_FINALE: Partial<Record<Hook, number>> = {
  'first-hit': 1.1,
  arrow: 3,
  'guard-damage': 3.5,
  riposte: 1.7,
  'blood-price': 1.5,
  strength: -5,
};
/** What a count on the board usually comes to. */
const USUAL_TALLY = 2.5;
const USUAL_TALLIES: Partial<Record<Tally, number>> = {
  'charted-joined': 0.8,
  beaten: 1.5,
  uncharted: 0,
  unopened: 2,
  focus: 8,
};
/** About the share of its floor's fights that come after a sentry. */
const AFTER_SENTRY = 0.75;

export function floorsBelow({ run, floor }: View): number {
  return (run?.floors ?? 0) - (floor?.number ?? 0);
}

/** In health, once this floor's fights are over. */
export function charmWorth({ effects }: Power, below: number): number {
  return Math.round(effects.reduce((sum, effect) => sum + effectWorth(effect, below, below), 0));
}

/** In health, for one that is won in mid-floor. */
export function sentryCharmWorth({ effects }: Power, below: number): number {
  return effects.reduce((sum, effect) => sum + effectWorth(effect, below, below + AFTER_SENTRY), 0);
}

function effectWorth({ hook, amount, per }: Effect, stairs: number, floors: number): number {
  const finale = (IN_THE_FINALE[hook] ?? 0) * amount;
  if (per === 'final') return finale;
  return (
    finale * (per ? (USUAL_TALLIES[per] ?? USUAL_TALLY) : 1) +
    (ON_EACH_FLOOR[hook] ?? 0) * floors +
    (AT_EACH_STAIRS[hook] ?? 0) * stairs
  );
}
