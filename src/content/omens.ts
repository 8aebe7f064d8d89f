import type { Effect, Power } from '../core/rules/powers.ts';
import { PIT_FOCUS } from '../core/view/omens.ts';

export interface OmenRow {
  readonly omen: Power;
  /**
   * The floors that it may fall on. The first has only those that a newcomer grasps at once. The lair's cannot be
   * avoided by another door, so it never takes the Focus that the forecast counted on.
   */
  readonly floors: readonly number[];
}

/** `tell` is given each effect's amount without its sign, and then the effects themselves. */
function row(
  name: string,
  floors: readonly number[],
  effects: readonly Effect[],
  tell: (amounts: number[], effects: readonly Effect[]) => string,
): OmenRow {
  const amounts = effects.map(({ amount }) => Math.abs(amount));
  return { omen: { id: name.toLowerCase().replaceAll(' ', '-'), name, text: tell(amounts, effects), effects }, floors };
}

function each({ every = 1 }: Effect, one: string, many: string): string {
  return every === 1 ? `each ${one}` : `every ${every} ${many}`;
}

const NO_PIT_FOCUS: Effect = { hook: 'pit-focus', amount: -PIT_FOCUS };

export const OMEN_ROWS: readonly OmenRow[] = [
  row(
    'Stirring',
    [1, 2, 3, 4],
    [
      { hook: 'health', amount: -8 },
      { hook: 'health', amount: 1, per: 'opened', every: 2 },
    ],
    ([less, more], [, growth]) =>
      `Monsters start with ${less} less health, and gain ${more} for ${each(growth, 'room', 'rooms')} you open.`,
  ),
  row(
    'Slumber',
    [1, 2, 3, 4],
    [
      { hook: 'strength', amount: 2 },
      { hook: 'strength', amount: -1, per: 'charted-around' },
    ],
    ([more, less]) => `Monsters have +${more} strength, less ${less} for each charted pit in the 8 cells around them.`,
  ),
  row(
    'Springs',
    [2],
    [{ hook: 'pit-heal', amount: 2 }, { hook: 'stealth', amount: 2 }, NO_PIT_FOCUS],
    ([health, less]) => `Pits heal ${health} but give no Focus. Sneaking costs ${less} less.`,
  ),
  row(
    'Blood Moon',
    [2, 3],
    [{ hook: 'kill-focus', amount: 4 }, NO_PIT_FOCUS],
    ([focus]) => `Each monster you beat gives ${focus} Focus, but pits give none.`,
  ),
  row(
    'Surge',
    [1, 2, 3],
    [
      { hook: 'pit-focus', amount: 1 },
      { hook: 'carry', amount: 6 },
    ],
    ([more, most]) =>
      `Each pit you chart gives ${PIT_FOCUS + more} Focus, but the stairs take all you hold above ${most}.`,
  ),
  row(
    'Wrath',
    [1, 2, 3, 4],
    [
      { hook: 'strength', amount: -2 },
      { hook: 'strength', amount: 1, per: 'beaten' },
    ],
    ([less, more]) => `Monsters start with ${less} less strength, and gain ${more} for each one you beat.`,
  ),
  row(
    'Tailwind',
    [2, 3, 4],
    [
      { hook: 'arrow', amount: 2 },
      { hook: 'health', amount: 4 },
      { hook: 'arrow-back', amount: 1 },
    ],
    ([damage, health]) => `Arrows deal +${damage} and come back if they kill, but monsters have +${health} health.`,
  ),
  row(
    'Crumbling',
    [1, 2, 3, 4],
    [
      { hook: 'health', amount: 4 },
      { hook: 'health', amount: -4, per: 'charted-joined' },
    ],
    ([more, less]) => `Monsters have +${more} health, less ${less} for each charted pit joined to their room.`,
  ),
  row(
    'Vigil',
    [2, 3],
    [
      { hook: 'health', amount: -10 },
      { hook: 'health', amount: 1, per: 'focus', upTo: 20 },
    ],
    ([less, more], [, growth]) =>
      `Monsters have ${less} less health, but +${more} for each Focus you hold, up to +${growth.upTo}.`,
  ),
  row(
    'Lull',
    [2, 3],
    [
      { hook: 'health', amount: 4 },
      { hook: 'stealth', amount: 2 },
    ],
    ([more, less]) => `Sneaking costs ${less} less Focus, but monsters have +${more} health.`,
  ),
];

export const OMENS: readonly Power[] = OMEN_ROWS.map(({ omen }) => omen);
