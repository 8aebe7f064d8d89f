import type { Effect, Power, Skill } from '../core/rules/powers.ts';
import type { HeroKind } from './bestiary.ts';

function idOf(name: string): string {
  return name.toLowerCase().replace('’', '').replaceAll(' ', '-');
}

/** Each `#` in the text stands for the next effect's amount. */
export function power(name: string, text: string, ...effects: Effect[]): Power {
  const told = effects.reduce((words, { amount }) => words.replace('#', `${Math.abs(amount)}`), text);
  return { id: idOf(name), name, text: told, effects };
}

function skill(name: string, text: string, cost: number, more: Partial<Skill>): Skill {
  return { id: idOf(name), name, text, cost, might: 1, guards: false, pins: false, ...more };
}

export const SKILLS: Record<HeroKind, Skill> = {
  knight: skill('Bulwark', 'Guard and Hit in one round.', 3, { guards: true }),
  barbarian: skill('Cleave', 'Hit with double strength.', 6, { might: 2 }),
  ranger: skill('Pin', 'Hit first, and the foe loses this move.', 8, { pins: true }),
};

export const PIT_FED = power('Pit-fed', '+# strength for each uncharted pit in the eight cells around it.', {
  hook: 'strength',
  amount: 1,
  per: 'uncharted-around',
});

export const TRAITS: readonly Power[] = [
  PIT_FED,
  power('Banner', 'The floor’s other monsters have +# strength while it lives.', { hook: 'rally', amount: 1 }),
  power('Vengeful', 'Strikes once as it dies, unless an arrow or a skill kills it.', { hook: 'last-blow', amount: 1 }),
  power('Shrouded', '+# health for each uncharted pit on the floor.', { hook: 'health', amount: 1, per: 'uncharted' }),
  power('Scavenger', '+# health for each monster beaten on this floor.', { hook: 'health', amount: 4, per: 'beaten' }),
];

export const CHARMS: readonly Power[] = [
  power(
    'Pitfall Boots',
    'Once a floor, a Hit shoves a monster into a charted pit joined to its room. Guardians and sentries stand firm.',
    {
      hook: 'shove',
      amount: 1,
      per: 'charted-joined',
    },
  ),
  power('Plumb Line', 'An arrow deals +# for each charted pit in the foe’s row and column.', {
    hook: 'arrow',
    amount: 1,
    per: 'charted-in-line',
  }),
  power('Surveyor’s Blade', 'Your first Hit deals +# for each dimmed clue in the eight cells around the foe.', {
    hook: 'first-hit',
    amount: 1,
    per: 'dimmed-around',
  }),
  power('Echo Shield', 'Guard deals the highest clue shown in the eight cells around the foe.', {
    hook: 'guard-damage',
    amount: 1,
    per: 'highest-around',
  }),
  power('Cartographer’s Seal', 'Leaving a floor with every pit charted and no slip heals #.', {
    hook: 'clean-heal',
    amount: 10,
  }),
  power('Exact Edge', 'A kill with no damage to spare gives # Focus.', { hook: 'exact-focus', amount: 3 }),
  power('Deep Flask', 'At the stairs, each Focus may be traded for # health.', { hook: 'trade', amount: 2 }),
  power('Blood Price', 'Your skill may be paid for in health: # for each Focus that you lack.', {
    hook: 'blood-price',
    amount: 2,
  }),
  power('Fletcher’s Knot', 'Gain an arrow for every # pits that you chart.', { hook: 'fletch', amount: 4 }),
  power('Peace Offering', 'At the stairs, gain # Focus if you have not killed the floor’s sentry.', {
    hook: 'mercy',
    amount: 4,
  }),
  power('Duellist’s Spur', 'A Hit on a stunned foe deals +#.', { hook: 'riposte', amount: 4 }),
  power('Reaper’s Tithe', 'A kill by your skill heals #.', { hook: 'skill-heal', amount: 3 }),
  power('Barbed Cord', 'An arrow that kills comes back to you.', { hook: 'arrow-back', amount: 1 }),
  power('Still Mind', '+1 defense while you hold # Focus or more.', { hook: 'calm', amount: 8 }),
  power('Blind Fury', 'Your first Hit deals +# for every 4 safe rooms that you have yet to open on the floor.', {
    hook: 'first-hit',
    amount: 1,
    per: 'unopened',
    every: 4,
  }),
  power('Hunter’s Tally', 'An arrow deals +# for each monster beaten on this floor.', {
    hook: 'arrow',
    amount: 2,
    per: 'beaten',
  }),
  power('Brink Stone', 'Guard deals # for each charted pit joined to the foe’s room.', {
    hook: 'guard-damage',
    amount: 3,
    per: 'charted-joined',
  }),
  power('Sounding Bell', 'A Hit on a stunned foe deals +# for each charted pit in its row and column.', {
    hook: 'riposte',
    amount: 2,
    per: 'charted-in-line',
  }),
  power('Scholar’s Lens', 'Your first Hit deals +# for every 2 Focus that you hold, up to +5.', {
    hook: 'first-hit',
    amount: 1,
    per: 'focus',
    every: 2,
    upTo: 5,
  }),
  power('Trophy Belt', 'Your first Hit deals +# for each monster beaten on this floor.', {
    hook: 'first-hit',
    amount: 2,
    per: 'beaten',
  }),
  power('Warding Chalk', 'A foe has # less strength for each charted pit joined to its room.', {
    hook: 'strength',
    amount: -2,
    per: 'charted-joined',
  }),
  power('Trapper’s Net', 'A cornered monster has a quarter of its health, not half.', {
    hook: 'halve',
    amount: 1,
    per: 'settled',
  }),
  power('War Drum', 'Each monster that you beat gives # Focus.', { hook: 'kill-focus', amount: 2 }),
];

/** The charms that only the lair's sentry wears. */
export const BANES: readonly Power[] = [
  power('Wyrm’s Tooth', 'Your first Hit on the dragon deals +#.', { hook: 'first-hit', amount: 22, per: 'final' }),
  power('Star Iron', 'Each arrow deals +# to the dragon.', { hook: 'arrow', amount: 8, per: 'final' }),
  power('Mirror Scale', 'Guard deals # to the dragon.', { hook: 'guard-damage', amount: 7, per: 'final' }),
  power('Gorgon’s Eye', 'A Hit on the stunned dragon deals +#.', { hook: 'riposte', amount: 14, per: 'final' }),
  power('Frost Idol', 'The dragon has # less strength.', { hook: 'strength', amount: -4, per: 'final' }),
];
