import { isGate } from '../core/advise/floor-hints.ts';
import type { View } from '../core/view/view.ts';
import type { Standstill } from '../play/standstill.ts';
import { canSneak } from '../play/stealth.ts';

const IMPASSES: Record<Standstill, string> = {
  total: 'Nothing more can be proven.',
  long: 'Only a long, hard step proves more.',
  deep: 'No clue or pair of clues proves more, but three together do. Find that step, or beat a monster for its clue.',
  map: 'The map proves more: the safe rooms are all connected. Find that room, or beat a monster.',
  lost: 'No step of up to three clues gets further, and with all that you hold you can win no fight within reach.',
};

export function tellImpasse(view: View, impasse: Standstill): string {
  if (!isGate(impasse)) return IMPASSES[impasse];
  const way = canSneak(view) ? 'Beat a monster, or sneak past one and think on.' : 'To learn more, beat a monster.';
  return `${IMPASSES[impasse]} ${way}`;
}
