import type { HeroKind } from '../content/bestiary.ts';
import { CHARMS_OFFERED, type Ransom, SENTRY_CHARMS, STAGES, type Stage } from '../content/descent.ts';
import { BANES, CHARMS } from '../content/powers.ts';
import { pick, type Random, shuffle } from '../core/random.ts';
import type { Power } from '../core/rules/powers.ts';
import type { Stake } from '../core/rules/scenario.ts';

/** What one depth holds, behind whichever door. */
export interface Treasure {
  readonly chest: readonly Power[];
  readonly stake: Stake;
}

/**
 * From the top down, with no charm twice, and no two sentries in a row giving up the same. No sentry gives Focus at the
 * `tolled` depths, whose stairs may take it.
 */
export function dealCharms(random: Random, hero: HeroKind, tolled: ReadonlySet<Stage>): Treasure[] {
  const deck = shuffle(random, [...CHARMS]);
  const deal = (fits: (charm: Power) => boolean): Power => deck.splice(deck.findIndex(fits), 1)[0];
  const suits = ({ id }: Power): boolean => SENTRY_CHARMS[hero].includes(id);
  let last: Ransom | undefined;
  const stakes = STAGES.map((stage): Stake => {
    const { guardian, sentry } = stage;
    const fresh = sentry.ransoms.filter(({ prize }) => !last || prize?.kind !== last.prize?.kind);
    last = pick(random, tolled.has(stage) ? fresh.filter(({ prize }) => prize) : fresh);
    return { charm: guardian ? deal(suits) : pick(random, BANES.filter(suits)), ...last };
  });
  // What is left at the top of the deck is only what no sentry wanted.
  shuffle(random, deck);
  // The first chest always offers a charm that reads the board, as those tie the thinking to the fights.
  deck.unshift(deal(({ effects }) => effects.some(({ per }) => per)));
  return STAGES.map(({ guardian }, depth) => ({
    chest: guardian ? deck.splice(0, CHARMS_OFFERED) : [],
    stake: stakes[depth],
  }));
}
