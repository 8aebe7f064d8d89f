import { edgesOf, type Hook, type Power } from '../core/rules/powers.ts';
import type { Battle, Fighter } from '../core/rules/round.ts';
import type { Foe } from '../core/rules/scenario.ts';
import { crownsWorn } from '../core/view/crowns.ts';
import { braziersLit } from '../core/view/foes.ts';
import type { View } from '../core/view/view.ts';
import { isFinale } from '../play/fights.ts';
import { listed } from './words.ts';

const EDGES: Partial<Record<Hook, (amount: number, hero: Fighter, battle: Battle) => string | false>> = {
  'first-hit': (amount, _, { hasHit }) => !hasHit && `First Hit +${amount}`,
  riposte: (amount, _, { edges }) => edges.steady === 0 && `+${amount} when stunned`,
  arrow: (amount) => `Arrows +${amount}`,
  'guard-damage': (amount) => `Guard deals ${amount}`,
  shove: () => 'Hit shoves',
  'exact-focus': (amount) => `Exact kill +${amount}`,
  'skill-heal': (amount) => `Skill kill heals ${amount}`,
  'arrow-back': (_, { arrows }) => arrows > 0 && 'Arrow returns',
  calm: (least, { focus }) => focus >= least && '+1 defense',
};

export interface ToldEdge {
  readonly charms: readonly Power[];
  readonly text: string;
}

/** What the charms come to in this battle, in a few words. Those that add to one figure share its sum. */
export function tellEdges(charms: readonly Power[], hero: Fighter, battle: Battle): ToldEdge[] {
  const hooks = new Set(charms.flatMap(({ effects }) => effects.map(({ hook }) => hook)));
  return [...hooks].flatMap((hook) => {
    const text = battle.edges[hook] > 0 && EDGES[hook]?.(battle.edges[hook], hero, battle);
    return text ? { charms: charms.filter(({ effects }) => effects.some((effect) => effect.hook === hook)), text } : [];
  });
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

const FIGURES = ['strength', 'defense', 'health'] as const;

/** For the dragon's own panel, where a small screen has no room to name it again. */
export function tellCurseBriefly({ text }: Power): string {
  return text.replace(/^The dragon has /, '');
}

export function changesTo(foe: Foe, plain: Foe): string[] {
  const changed = FIGURES.filter((figure) => foe[figure] !== plain[figure]);
  return changed.map((figure) => `${signed(foe[figure] - plain[figure])} ${figure}`);
}

/** What a power does to a monster and to what it gives, from the battles `under` it and `without`. */
export function changesBetween(under: Battle, without: Battle): string[] {
  const bounty = under.edges['kill-focus'] - without.edges['kill-focus'];
  return [...changesTo(under.foe, without.foe), ...(bounty > 0 ? [`${bounty} Focus if beaten`] : [])];
}

/** What traits, omens, crowns and braziers have made of a foe's `plain` figures. Empty where they are unchanged. */
export function tellAdded(view: View, foe: Foe, plain: Foe): string {
  if (isFinale(view, foe)) return tellAddedToDragon(view, foe, plain);
  const changes = changesTo(foe, plain);
  return changes.length > 0 ? `Includes ${listed(changes)}` : '';
}

/** Its parts pull both ways, so their sum would match nothing else on the screen. Each curse tells its own. */
function tellAddedToDragon(view: View, foe: Foe, plain: Foe): string {
  const { strength, defense, health } = edgesOf(
    crownsWorn(view).map(({ curse }) => curse),
    () => 1,
  );
  const cursed = {
    ...plain,
    strength: plain.strength + strength,
    defense: plain.defense + defense,
    health: plain.health + health,
  };
  const lit = { ...cursed, strength: Math.max(0, cursed.strength - braziersLit(view) * (view.run?.brazier ?? 0)) };
  const parts = { Braziers: changesTo(lit, cursed), Charms: changesTo(foe, lit) };
  return Object.entries(parts)
    .flatMap(([source, changes]) => (changes.length > 0 ? `${source}: ${changes.join(', ')}.` : []))
    .join(' ');
}
