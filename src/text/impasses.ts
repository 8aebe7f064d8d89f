import type { Standstill } from '../play/standstill.ts';

const IMPASSES: Record<Standstill, string> = {
  total: 'You have missed nothing: to learn more, beat a monster.',
  deep: 'Only an unusually hard step is left. Beating a monster may show an easier one.',
  lost: 'Nothing more can be proven, and with all that you hold you can win no fight within reach.',
};

export function tellImpasse(impasse: Standstill): string {
  return IMPASSES[impasse];
}
