import type { Crown } from '../core/rules/scenario.ts';
import { CROWN_POINTS } from '../play/runs.ts';
import { printable } from '../settings/quote.ts';

export const HOARD_RULE = `Each crown that you wear as the dragon falls scores ${CROWN_POINTS}. It helps you from the moment you take it, but strengthens the dragon, and cannot be given back.`;

export function tellCrowning({ boon, curse }: Crown): string {
  return `You take the ${printable(boon.name)}. ${printable(boon.text)} ${printable(curse.text)}`;
}
