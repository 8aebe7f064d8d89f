import type { HeroKind } from '../content/bestiary.ts';
import { CHARMS_OFFERED, ILL_SUITED, LEAST_SENTRY_CHARM, STAGES } from '../content/descent.ts';
import { BANES, CHARMS } from '../content/powers.ts';
import { sentryCharmWorth } from '../core/advise/charm-worth.ts';
import { pick, type Random, shuffle } from '../core/random.ts';
import type { Power } from '../core/rules/powers.ts';

/** The charms of one depth, behind whichever door. */
export interface Hoard {
  readonly chest: readonly Power[];
  readonly sentry: Power;
}

/** From the top down, with no charm twice. */
export function dealCharms(random: Random, hero: HeroKind): Hoard[] {
  const deck = shuffle(random, [...CHARMS]);
  const deal = (fits: (charm: Power) => boolean): Power => deck.splice(deck.findIndex(fits), 1)[0];
  const suits = ({ id }: Power): boolean => !ILL_SUITED[hero].includes(id);
  // The first chest always offers a charm that reads the board, as those tie the thinking to the fights.
  const reader = deal(({ effects }) => effects.some(({ per }) => per));
  // The deepest is dealt first, since the fewest charms are still worth a fight there.
  const sentries = STAGES.toReversed().map(({ guardian }, below) =>
    guardian ? deal((charm) => suits(charm) && isTempting(charm, below)) : pick(random, BANES.filter(suits)),
  );
  deck.unshift(reader);
  return STAGES.map(({ guardian }, depth) => ({
    chest: guardian ? deck.splice(0, CHARMS_OFFERED) : [],
    sentry: sentries[STAGES.length - 1 - depth],
  }));
}

/** A sentry never pays for its own death with a charm for sparing sentries. */
function isTempting(charm: Power, below: number): boolean {
  return sentryCharmWorth(charm, below) >= LEAST_SENTRY_CHARM && charm.effects.every(({ hook }) => hook !== 'mercy');
}
