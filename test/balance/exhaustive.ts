import { type Battle, type Fighter, playRound } from '../../src/core/rules/round.ts';

/** The most health that a winner can keep, by playing every action from every position through the real rules. */
export function mostHealthKept(hero: Fighter, battle: Battle): number | null {
  const key = ({ hero, battle }) =>
    [
      hero.health,
      hero.potions,
      hero.arrows,
      battle.foeHealth,
      battle.round % battle.foe.pattern.length,
      battle.stunned,
    ].join();
  const positions = new Map([['', { hero, battle }]]);
  let most = null;
  for (const from of positions.values()) {
    for (const action of ['hit', 'guard', 'potion', 'shoot'] as const) {
      if ((action === 'potion' && !from.hero.potions) || (action === 'shoot' && !from.hero.arrows)) continue;
      const to = playRound(from.hero, from.battle, action, 'by-speed');
      if (to.battle.foeHealth === 0) most = Math.max(most, to.hero.health);
      else if (to.hero.health > 0 && !positions.has(key(to))) positions.set(key(to), to);
    }
  }
  return most;
}
