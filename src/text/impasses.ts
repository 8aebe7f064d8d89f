import type { Standstill } from '../play/standstill.ts';

const IMPASSES: Record<Standstill, string> = {
  total: 'The clues prove nothing more: to learn more, beat a monster.',
  deep: 'Only an unusually hard step is left. Beating a monster may show an easier one.',
  lost: 'The clues prove nothing more, and with all that you hold you can win no fight within reach.',
};

export function tellImpasse(impasse: Standstill): string {
  return IMPASSES[impasse];
}
