import { FOCUS_WORTH, OUTFITS, RANSOMS, SUPPLY_WORTH } from '../content/descent.ts';
import { pick, type Random } from '../core/random.ts';
import type { Foe, Prize, PrizeKind } from '../core/rules/scenario.ts';
import { fittedTo, type Meeting, usualCost } from './descent-costs.ts';

/** How far a price may be from even, in Focus, before a floor's ransoms repeat a kind. */
const REPEAT_MISS = 2;

/** In health, to the usual hero. */
export function usualWorth({ kind, amount }: Prize, { hero, stage }: Meeting): number {
  const potion = (OUTFITS[hero].health + stage.grown.health) / 2;
  const each: Partial<Record<PrizeKind, number>> = { ...SUPPLY_WORTH, potion, ...stage.worth };
  return amount * (each[kind] ?? 0);
}

function within(least: number, most: number, focus: number): number {
  return Math.max(least, Math.min(most, Math.round(focus)));
}

/** It is eased if an omen would make it a wall. Sneaking past it is priced at about what halving the fight saves. */
export function pricedGuardian(body: Foe, mostCost: number, meeting: Meeting): Foe {
  const { least, guardian } = meeting.stage.sneaking;
  const foe = usualCost(body, meeting) > mostCost ? fittedTo(mostCost, body, meeting) : body;
  const saving = usualCost(foe, meeting) - usualCost(foe, meeting, true);
  return { ...foe, wariness: within(least, guardian, saving / FOCUS_WORTH[meeting.hero]) };
}

/**
 * Both ways past it are worth taking, and about even for the usual hero: the fight costs less than the prize is worth,
 * and the sneak's price makes up for what the ransom and the fight spared have over the prize.
 */
export function pricedMonster(body: Foe, prize: Prize, meeting: Meeting, others: readonly Foe[], random: Random): Foe {
  const { fights, sneaking } = meeting.stage;
  const worth = usualWorth(prize, meeting);
  const foe = fittedTo(Math.min(fights.most, fights.share * worth), body, meeting);
  const gain = worth - fights.paid * usualCost(foe, meeting);
  const offers = RANSOMS.filter(({ kind }) => kind !== prize.kind).map((ransom) => {
    const even = (usualWorth(ransom, meeting) - gain) / FOCUS_WORTH[meeting.hero];
    const wariness = within(sneaking.least, sneaking.most, even);
    const repeats = others.filter((other) => other.ransom?.kind === ransom.kind).length;
    return { ransom, wariness, miss: Math.floor(Math.abs(even - wariness)) + REPEAT_MISS * repeats };
  });
  const leastMiss = Math.min(...offers.map(({ miss }) => miss));
  const { ransom, wariness } = pick(
    random,
    offers.filter(({ miss }) => miss === leastMiss),
  );
  return { ...foe, prize, ransom, wariness };
}
