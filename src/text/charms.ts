import type { Hook, Power, Skill } from '../core/rules/powers.ts';
import type { View } from '../core/view/view.ts';
import { isInLair, type Saving } from '../play/savings.ts';
import { printable } from '../settings/quote.ts';

function tellSkillUse({ effects }: Power, { name, guards }: Skill): string | null {
  const has = (...hooks: Hook[]): boolean => effects.some(({ hook }) => hooks.includes(hook));
  if (has('first-hit', 'riposte')) return `${name} counts as a Hit.`;
  if (has('guard-damage') && guards) return `${name} counts as a Guard.`;
  return has('shove') ? `${name} does not shove.` : null;
}

/** A charm's own words, and whether the hero's skill sets it off. */
export function tellCharm(charm: Power, skill?: Skill): string {
  return printable([charm.text, skill && tellSkillUse(charm, skill)].filter(Boolean).join(' '));
}

/** Null where there is nothing to show yet, which does not make the offer worthless. */
export function tellSaving(view: View, { onFloor, onDragon }: Saving): string | null {
  const [first, second] = [
    { saved: onFloor, where: 'on this floor' },
    { saved: onDragon, where: 'on the dragon' },
  ].filter(({ saved }) => saved > 0);
  if (!first) return null;
  const savings = `${first.saved} health ${first.where}${second ? `, ${second.saved} ${second.where}` : ''}`;
  return `Now saves ${savings}${isInLair(view) ? '' : '; may save more later'}.`;
}
