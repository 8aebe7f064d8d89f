import type { Power } from '../core/rules/powers.ts';
import { power } from './powers.ts';

/** A hoard has a crown of each of these sorts. Its boon holds from when it is taken, so their order is a choice. */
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

/** Those that change how the dragon is fought also add a little, since some heroes would not feel them at all. */
export const CURSES: readonly Power[] = [
  power('Fury', 'The dragon has +# strength.', { hook: 'strength', amount: 7 }),
  power('Bulk', 'The dragon has +# health.', { hook: 'health', amount: 45 }),
  power(
    'Scales',
    'The dragon has +# defense and +# strength.',
    { hook: 'defense', amount: 3 },
    { hook: 'strength', amount: 3 },
  ),
  power(
    'Dread',
    'The dragon has +# strength, and your skill costs double against it.',
    { hook: 'strength', amount: 3 },
    { hook: 'skill-toll', amount: 1 },
  ),
  power(
    'Poise',
    'The dragon has +# health, and Guard does not stun it.',
    { hook: 'health', amount: 20 },
    { hook: 'steady', amount: 1 },
  ),
];
