import type { View } from '../core/view/view.ts';
import type { Standstill } from '../play/standstill.ts';
import { canSneak } from '../play/stealth.ts';

const IMPASSES: Record<Standstill, string> = {
  total: 'No step of up to three clues gets further: to learn more, beat a monster.',
  deep: 'No clue or pair of clues proves more, but three together do. Find that step, or beat a monster for its clue.',
  map: 'The clues prove nothing more, but the map does: the safe rooms are all connected. Find that room, or beat a monster.',
  lost: 'No step of up to three clues gets further, and with all that you hold you can win no fight within reach.',
};

export function tellImpasse(view: View, impasse: Standstill): string {
  if (impasse !== 'total' || !canSneak(view)) return IMPASSES[impasse];
  return 'No step of up to three clues gets further: beat a monster, or sneak past one and think on.';
}
