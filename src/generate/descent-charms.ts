import { CHARMS_OFFERED, STAGES } from '../content/descent.ts';
import { CHARMS } from '../content/powers.ts';
import { helpsInFinale } from '../core/advise/run-choices.ts';
import { type Random, shuffle } from '../core/random.ts';
import type { Power } from '../core/rules/powers.ts';

/** The charms of one depth, behind whichever door. */
export interface Hoard {
  readonly chest: readonly Power[];
  readonly sentry: Power;
}

/** From the top down, with no charm twice. */
export function dealCharms(random: Random): Hoard[] {
  const deck = shuffle(random, [...CHARMS]);
  const deal = (fits: (charm: Power) => boolean = () => true): Power => deck.splice(deck.findIndex(fits), 1)[0];
  const inLair = deal(helpsInFinale);
  // The first chest always offers a charm that reads the board, as those tie the thinking to the fights.
  const reader = deal(({ effects }) => effects.some(({ per }) => per));
  // A sentry never pays for its own death with a charm for sparing sentries.
  const sentries = STAGES.map(({ guardian }) =>
    guardian ? deal(({ effects }) => effects.every(({ hook }) => hook !== 'mercy')) : inLair,
  );
  deck.unshift(reader);
  return STAGES.map(({ guardian }, depth) => ({
    chest: guardian ? deck.splice(0, CHARMS_OFFERED) : [],
    sentry: sentries[depth],
  }));
}
