import type { Hook, Power, Skill } from '../core/rules/powers.ts';
import { finalBattle } from '../core/view/foes.ts';
import type { View } from '../core/view/view.ts';
import { printable } from '../settings/quote.ts';

const STUN_RULE = 'Only guarding a heavy blow stuns.';

function has({ effects }: Power, wanted: Hook): boolean {
  return effects.some(({ hook }) => hook === wanted);
}

function tellSkillUse(charm: Power, { name, guards, pins }: Skill): string | null {
  if (has(charm, 'riposte')) {
    if (guards) return `${name} counts as a Guard and a Hit.`;
    // A pinned foe loses its move too, which is easily taken for a stun.
    return `${name} counts as a Hit${pins ? ', not a stun' : ''}.`;
  }
  if (has(charm, 'first-hit')) return `${name} counts as a Hit.`;
  if (has(charm, 'guard-damage') && guards) return `${name} counts as a Guard.`;
  return has(charm, 'shove') ? `${name} does not shove.` : null;
}

/** A charm's own words, and what sets it off. */
export function tellCharm(charm: Power, skill?: Skill): string {
  const sentences = [charm.text, has(charm, 'riposte') && STUN_RULE, skill && tellSkillUse(charm, skill)];
  return printable(sentences.filter(Boolean).join(' '));
}

/** The same in a run as it stands, where a curse may have spoilt it. */
export function tellCharmIn(view: View, charm: Power): string {
  const isSpoilt = has(charm, 'riposte') && Boolean(finalBattle(view)?.edges.steady);
  return `${isSpoilt ? 'Your crown keeps the dragon from being stunned. ' : ''}${tellCharm(charm, view.run?.skill)}`;
}
