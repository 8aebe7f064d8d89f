import { type Grid, rowCol } from '../core/cave/grid.ts';
import type { BattleActionType } from '../core/rules/actions.ts';
import { FIGURE_RAISED, prizeGain } from '../core/rules/prizes.ts';
import type { Fighter, NextMove } from '../core/rules/round.ts';
import { BATS, type Figures, type Foe, type Hazard, isRelic, PIT, type Prize, WUMPUS } from '../core/rules/scenario.ts';
import { count } from '../settings/phrases.ts';
import { inWords, printable } from '../settings/quote.ts';

export { capitalised, count } from '../settings/phrases.ts';

export const DIRECTION_NAMES = ['north', 'east', 'south', 'west'] as const;

export const ACTION_NAMES: Record<BattleActionType, string> = {
  hit: 'Hit',
  guard: 'Guard',
  potion: 'Potion',
  shoot: 'Shoot',
  run: 'Run away',
  wait: 'Do nothing',
  skill: 'Skill',
};

export const MOVE_NAMES: Record<NextMove, string> = {
  strike: 'Strike',
  heavy: 'Heavy blow',
  'wind-up': 'Wind up',
  brace: 'Brace',
  stunned: 'Stunned',
};

export const HAZARD_NAMES: Record<Hazard, string> = { [PIT]: 'Pit', [BATS]: 'Bats', [WUMPUS]: 'Wumpus' };

/** A hazard in a sentence, and what it does. */
export const HAZARD_WORDS: Record<Hazard, { one: string; many: string; effect: string }> = {
  [PIT]: { one: 'a pit', many: 'pits', effect: 'a fall ends the game' },
  [BATS]: { one: 'bats', many: 'bats', effect: 'half the time they carry you off' },
  [WUMPUS]: { one: 'the Wumpus', many: 'the Wumpus', effect: 'it eats whoever walks in' },
};

export function listed(items: readonly string[]): string {
  return inWords(items, 'and');
}

/** `strength 7, defense 3`. Health is left out unless it is asked for, as it mostly has a place of its own. */
export function tellStats(who: Figures, { health = false } = {}): string {
  return `strength ${who.strength}, defense ${who.defense}, ${health ? `health ${who.health}, ` : ''}speed ${who.speed}`;
}

/** `3,4`: row, then column. */
export function place(grid: Grid, cell: number): string {
  return rowCol(grid, cell).join(',');
}

/** A name of several words is taken for a proper name, but for a kind of dragon. */
export function theFoe({ name, victory }: Foe): string {
  return `${name.includes(' ') && victory !== 'slew-dragon' ? '' : 'the '}${printable(name)}`;
}

/** What this hero would really get of a prize: `2 arrows`, `1 arrow (which fills your pack)`. */
export function prizeFor(hero: Fighter, prize: Prize): string {
  const amount = prizeGain(hero, prize);
  if (amount === prize.amount) return prizeName(prize);
  if (amount === 0) return `nothing (no room for ${prizeName(prize)})`;
  return `${prizeName({ ...prize, amount })} (which fills your pack)`;
}

export function prizeName({ kind, amount }: Prize): string {
  if (isRelic(kind)) return `the ${kind}`;
  if (kind === 'trophy') return 'the Wumpus’s fang';
  if (kind === 'potion') return amount === 1 ? 'a potion' : count(amount, 'potion');
  if (kind === 'health') return `+${amount} max health`;
  return kind === 'arrows' ? count(amount, 'arrow') : `+${amount} ${FIGURE_RAISED[kind]}`;
}

/** `2 arrows`, `3 Focus` and `1 potion`, less those of which none is spent. */
export function namesOfSpent({
  arrows = 0,
  focus = 0,
  potions = 0,
}: Partial<Record<'arrows' | 'focus' | 'potions', number>>): string[] {
  const names = [
    arrows > 0 && count(arrows, 'arrow'),
    focus > 0 && `${focus} Focus`,
    potions > 0 && count(potions, 'potion'),
  ];
  return names.filter((name) => name !== false);
}
