import { edgesOf } from '../core/rules/powers.ts';
import { pitsLeft } from '../core/view/floor.ts';
import { isSentrySpared } from '../core/view/sentries.ts';
import { heroOnTurn, type View } from '../core/view/view.ts';

/** What the hero's charms would give, or withhold, on leaving now. */
export function tellParting(view: View): string {
  const told = heroOnTurn(view).charms.flatMap((charm) => {
    const { 'clean-heal': healing, mercy } = edgesOf([charm]);
    if (healing > 0 && view.floor?.slips.length === 0)
      return `${charm.name} heals up to ${healing}${pitsLeft(view) > 0 ? ' if you chart every pit first' : ''}.`;
    return mercy > 0 && isSentrySpared(view) ? `${charm.name} gives ${mercy} Focus.` : [];
  });
  return told.join(' ');
}

/** Empty unless the hero has less than half of full health. */
export function tellNoRest(view: View): string {
  const { health, maxHealth } = heroOnTurn(view);
  return health * 2 < maxHealth ? `The stairs do not heal: you have ${health} of ${maxHealth} health.` : '';
}
