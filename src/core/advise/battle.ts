import type { BattleActionType } from '../rules/actions.ts';
import { type Battle, type Fighter, missingRelics, playRound, potionHealing, strikesFirst } from '../rules/round.ts';
import type { Rules } from '../rules/scenario.ts';

export interface Supplies {
  readonly health: number;
  readonly potions: number;
  readonly arrows: number;
}

/** A way to win a battle: its first action, its length, and what the hero has left. */
export interface Line extends Supplies {
  readonly action: BattleActionType;
  readonly rounds: number;
}

interface Position extends Supplies {
  readonly foeHealth: number;
  /** The foe's place in its pattern, doubled, plus one if it is stunned. */
  readonly beat: number;
  readonly action: BattleActionType | null;
}

/** What an action does on one beat to fighters who cannot fall. */
interface Exchange {
  readonly action: BattleActionType;
  readonly deal: number;
  readonly take: number;
  readonly beat: number;
}

/** About what an arrow saves against a dragon, in health. No fight is long enough to need more than a few. */
const ARROW = { worth: 4, needed: 7 };
const UNENDING = 1e6;

/** What a hero takes to the next fight, in health. */
export function worthOf({ health, potions, arrows }: Supplies, maxHealth: number): number {
  return health + potions * potionHealing({ health: 0, maxHealth }) + Math.min(arrows, ARROW.needed) * ARROW.worth;
}

/**
 * The shortest of the best ways to win, or null. Against the final foe the best keeps the most health; against others,
 * the most worth. It searches round by round, and drops a position that was reached before with as much health.
 */
export function bestLine(hero: Fighter, battle: Battle, rules: Rules, anyWin = false): Line | null {
  const { foe } = battle;
  if (missingRelics(hero, foe).length > 0) return null;
  const { maxHealth } = hero;
  const traded = rules.blows === 'traded';
  const heroFirst = strikesFirst(hero, foe, rules.blows);
  const exchanges = exchangesOf(hero, battle, rules);
  const steady = hero.arrows === 0 && foe.pattern.every((move) => move === 'strike');
  // The fractions break ties, so that the rest of a line ends as the whole line would.
  const keepsake = (left: Supplies): number => worthOf(left, maxHealth) + left.potions / 16 + left.arrows / 4096;
  const score = foe.victory ? (left: Supplies): number => left.health : keepsake;
  const ceiling = foe.victory
    ? ({ health, potions }: Supplies): number => worthOf({ health, potions, arrows: 0 }, maxHealth)
    : keepsake;

  const shots = Math.min(hero.arrows, Math.ceil(battle.foeHealth / Math.max(1, hero.strength))) + 1;
  const healthiest = new Uint16Array((battle.foeHealth + 1) * exchanges.length * (hero.potions + 1) * shots);
  const slot = ({ foeHealth, beat, potions, arrows }: Position): number =>
    ((foeHealth * exchanges.length + beat) * (hero.potions + 1) + potions) * shots + hero.arrows - arrows;

  let best: Line | null = null;
  let bestScore = -1;
  const { health, potions, arrows } = hero;
  let positions: Position[] = [
    { health, potions, arrows, foeHealth: battle.foeHealth, beat: beatOf(battle), action: null },
  ];
  for (let rounds = 1; positions.length > 0 && !(anyWin && best); rounds++) {
    const reached: Position[] = [];
    for (const from of positions) {
      for (const { action, deal, take, beat } of exchanges[from.beat]) {
        const potions = from.potions - Number(action === 'potion');
        const arrows = from.arrows - Number(action === 'shoot');
        const foeHealth = from.foeHealth - deal;
        let health = heroFirst ? from.health : from.health - take;
        if (health <= 0 || potions < 0 || arrows < 0 || (action === 'shoot' && deal === 0)) continue;
        if (action === 'potion') {
          // Against a foe that only strikes, a potion heals no less for being put off by one more hit.
          if (steady && health > take && from.foeHealth > exchanges[from.beat][0].deal) continue;
          health += potionHealing({ health, maxHealth });
        }
        if (heroFirst && (foeHealth > 0 || traded)) health = Math.max(0, health - take);
        const to = { health, potions, arrows, foeHealth, beat, action: from.action ?? action };

        if (foeHealth > 0) {
          if (health <= healthiest[slot(to)] || ceiling(to) <= bestScore) continue;
          healthiest[slot(to)] = health;
          reached.push(to);
        } else if ((health > 0 || foe.victory) && score(to) > bestScore) {
          best = { health, potions, arrows, action: to.action, rounds };
          bestScore = score(to);
        }
      }
    }
    positions = reached.filter((position) => position.health === healthiest[slot(position)]);
  }
  return best;
}

function beatOf({ foe, round, stunned }: Battle): number {
  return 2 * (round % foe.pattern.length) + Number(stunned);
}

/** For each beat, Hit first. The rules work out the figures, so that the search has only to add them up. */
function exchangesOf(hero: Fighter, { foe }: Battle, rules: Rules): Exchange[][] {
  const actions = (['hit', 'guard', 'potion', 'shoot'] as const).filter((action) =>
    rules.battleActions.includes(action),
  );
  const tireless = { ...hero, health: UNENDING, maxHealth: UNENDING };
  return Array.from({ length: 2 * foe.pattern.length }, (_, beat) => {
    const battle = { foe, foeHealth: UNENDING, round: beat >> 1, stunned: beat % 2 === 1 };
    return actions.map((action) => {
      const round = playRound(tireless, battle, action, rules.blows);
      return { action, deal: round.deal, take: round.take, beat: beatOf(round.battle) };
    });
  });
}
