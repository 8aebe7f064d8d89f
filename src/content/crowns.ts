import type { Power } from '../core/rules/powers.ts';
import { power } from './powers.ts';

/** A hoard has a crown of each of these sorts. Its boon holds from when it is taken, so daring early pays. */
export const BOONS: Record<'thought' | 'stealth' | 'war', readonly Power[]> = {
  thought: [
    power('Seer’s Crown', 'Each pit you chart gives # more Focus.', { hook: 'pit-focus', amount: 1 }),
    power('Pilgrim’s Crown', 'Each pit you chart heals #.', { hook: 'pit-heal', amount: 1 }),
  ],
  stealth: [
    power('Thief’s Crown', 'Sneaking costs # less Focus.', { hook: 'stealth', amount: 5 }),
    power('Hunter’s Crown', 'A cornered monster’s health is halved again.', {
      hook: 'halve',
      amount: 1,
      per: 'settled',
    }),
  ],
  war: [
    power('Tyrant’s Crown', 'Monsters have # less strength.', { hook: 'strength', amount: -3 }),
    power('Slayer’s Crown', 'Your first Hit on a monster deals +#.', { hook: 'first-hit', amount: 7 }),
    power('Warlord’s Crown', 'Each monster you beat gives # Focus.', { hook: 'kill-focus', amount: 5 }),
  ],
};

export const CURSES: readonly Power[] = [
  power('Fury', 'The dragon has +# strength.', { hook: 'strength', amount: 5 }),
  power('Bulk', 'The dragon has +# health.', { hook: 'health', amount: 35 }),
  power('Scales', 'The dragon has +# defense.', { hook: 'defense', amount: 3 }),
  power('Dread', 'Your skill costs double against the dragon.', { hook: 'skill-toll', amount: 1 }),
  power('Poise', 'Guard does not stun the dragon.', { hook: 'steady', amount: 1 }),
];
