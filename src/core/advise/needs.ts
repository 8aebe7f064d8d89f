import type { BattleActionType } from '../rules/actions.ts';
import { type Battle, type Fighter, playRound, skillPrice } from '../rules/round.ts';
import { fullHealing, type Line, SEARCHED, TIRELESS } from './battle.ts';
import { Recent } from './recent.ts';

/** What an action does in one stance, whatever the fighters' health. */
interface Exchange {
  readonly deal: number;
  readonly take: number;
  readonly takeIfItKills: number;
  readonly heroFirst: boolean;
  readonly stance: number;
  readonly hasHit: boolean;
  readonly spent: number;
}

/** A way to the kill, as far as its last potion. The table of needs gives the rest. */
interface Course {
  /** What is left at the kill. */
  readonly health: number;
  readonly opening: readonly BattleActionType[];
}

/** Places in `SEARCHED`. Guard is last, so that a course that is planned anew each round never idles for ever. */
const GUARD_LAST = [...SEARCHED.keys()].sort(
  (a, b) => Number(SEARCHED[a] === 'guard') - Number(SEARCHED[b] === 'guard'),
);

/** Enough for each forecast, as it is and with each of three crowns. */
const tables = new Recent<Needs>(12);

/**
 * The least health with which a hero can win a fight by spending everything. It works backwards from the kill, so one
 * table answers for every round of the fight, and for any health, Focus and supplies that the hero comes with.
 */
class Needs {
  readonly #hero: Fighter;
  readonly #battle: Battle;
  /** A stance is twice the foe's place in its pattern, plus one if it is stunned. */
  readonly #stances: readonly number[];
  readonly #exchanges: (Exchange | null)[][][] = [];
  /** A row for each position, with a need for each stance. One array takes far less memory than one for each row. */
  #needs = new Int32Array(1024);
  /** Where each position's row starts. */
  readonly #rows = new Map<number, number>();

  constructor(hero: Fighter, battle: Battle) {
    const { pattern } = battle.foe;
    this.#hero = hero;
    this.#battle = battle;
    this.#stances = pattern.flatMap((_, place) =>
      pattern.at(place - 1) === 'heavy' ? [2 * place, 2 * place + 1] : [2 * place],
    );
  }

  of({ potions, arrows, focus }: Fighter, battle: Battle): number {
    if (battle.foeHealth === 0) return 1;
    const row = this.#rowOf(battle.foeHealth, potions, arrows, focus, battle.hasHit);
    return this.#needs[row + stanceOf(battle)];
  }

  /**
   * The win that leaves the most health, for a hero who has one. What a potion heals depends on when it is drunk, so
   * this searches forwards, through the positions that the table says are won.
   */
  bestCourse(hero: Fighter, battle: Battle): Course {
    if (battle.foeHealth === 0) return { health: hero.health, opening: [] };
    const { maxHealth } = hero;
    const healing = fullHealing(maxHealth);
    const reachedWith = new Map<number, number>();
    const path: BattleActionType[] = [];
    let best: Course = { health: 0, opening: [] };
    const reach = (health: number): void => {
      if (health > best.health) best = { health, opening: [...path] };
    };
    const visit = (
      health: number,
      foeHealth: number,
      potions: number,
      arrows: number,
      { stance, hasHit }: Pick<Exchange, 'stance' | 'hasHit'>,
      focus: number,
    ): void => {
      const place = this.#rowOf(foeHealth, potions, arrows, focus, hasHit) + stance;
      if (health < this.#needs[place] || health <= (reachedWith.get(place) ?? 0)) return;
      reachedWith.set(place, health);
      const dry = this.#rowOf(foeHealth, 0, arrows, focus, hasHit) + stance;
      const atMost = health + potions * healing - this.#needs[dry] + 1;
      if (potions === 0) reach(atMost);
      if (atMost <= best.health) return;
      const exchanges = this.#exchangesAt(focus, hasHit);
      for (const index of GUARD_LAST) {
        const [action, exchange] = [SEARCHED[index], exchanges[index][stance]];
        const [drinks, shoots] = [Number(action === 'potion'), Number(action === 'shoot')];
        if (!exchange || shoots > arrows) continue;
        const { deal, take, heroFirst, spent } = exchange;
        const [before, after] = heroFirst ? [0, take] : [take, 0];
        path.push(action);
        if (deal >= foeHealth) reach(health - exchange.takeIfItKills);
        else if (health > before) {
          const left = Math.min(maxHealth, health - before + drinks * healing) - after;
          visit(left, foeHealth - deal, potions - drinks, arrows - shoots, exchange, focus - spent);
        }
        path.pop();
      }
    };
    const start = { stance: stanceOf(battle), hasHit: battle.hasHit };
    visit(hero.health, battle.foeHealth, hero.potions, hero.arrows, start, hero.focus);
    return best;
  }

  #addRow(key: number): number {
    const width = 2 * this.#battle.foe.pattern.length;
    const row = this.#rows.size * width;
    if (row + width > this.#needs.length) {
      const larger = new Int32Array(2 * (row + width));
      larger.set(this.#needs);
      this.#needs = larger;
    }
    for (const stance of this.#stances) this.#needs[row + stance] = TIRELESS;
    this.#rows.set(key, row);
    return row;
  }

  #rowOf(foeHealth: number, potions: number, arrows: number, focus: number, hasHit: boolean): number {
    const key = (((focus * 256 + foeHealth) * 32 + arrows) * 16 + potions) * 2 + Number(hasHit);
    const known = this.#rows.get(key);
    if (known !== undefined) return known;
    const row = this.#addRow(key);
    const exchanges = this.#exchangesAt(focus, hasHit);
    const idle: [stance: number, Exchange][] = [];
    for (let index = 0; index < SEARCHED.length; index++) {
      const [drinks, shoots] = [Number(SEARCHED[index] === 'potion'), Number(SEARCHED[index] === 'shoot')];
      if (drinks > potions || shoots > arrows) continue;
      let after = row;
      let lastDeal = -1;
      for (const stance of this.#stances) {
        const exchange = exchanges[index][stance];
        if (!exchange) continue;
        const { deal, take } = exchange;
        let need = exchange.takeIfItKills + 1;
        if (deal + drinks + shoots === 0 && exchange.spent === 0 && exchange.hasHit === hasHit) {
          idle.push([stance, exchange]);
          continue;
        }
        if (deal < foeHealth) {
          if (deal !== lastDeal)
            after = this.#rowOf(
              foeHealth - deal,
              potions - drinks,
              arrows - shoots,
              focus - exchange.spent,
              exchange.hasHit,
            );
          lastDeal = deal;
          const then = this.#needs[after + exchange.stance];
          need = drinks ? this.#beforeDrinking(then, exchange) : then + take;
        }
        if (need < this.#needs[row + stance]) this.#needs[row + stance] = need;
      }
    }
    // A round that only lets the foe move on leads to another stance of this same table.
    const needs = this.#needs;
    for (let improved = true; improved; ) {
      improved = false;
      for (const [stance, { take, stance: next }] of idle) {
        if (needs[row + next] + take >= needs[row + stance]) continue;
        needs[row + stance] = needs[row + next] + take;
        improved = true;
      }
    }
    return row;
  }

  #beforeDrinking(after: number, { take, heroFirst }: Exchange): number {
    const { maxHealth } = this.#hero;
    const healedTo = heroFirst ? after + take : after;
    if (healedTo > maxHealth) return after + take;
    return Math.max(1, healedTo - fullHealing(maxHealth)) + (heroFirst ? 0 : take);
  }

  /** By action, then stance. They come from real rounds. */
  #exchangesAt(held: number, hasHit: boolean): (Exchange | null)[][] {
    // Focus beyond this changes no round.
    const focus = Math.min(held, (this.#battle.skill?.cost ?? 0) + this.#battle.edges.calm);
    const place = 2 * focus + Number(hasHit);
    this.#exchanges[place] ??= this.#playEach(focus, hasHit);
    return this.#exchanges[place];
  }

  #playEach(focus: number, hasHit: boolean): (Exchange | null)[][] {
    const hero = { ...this.#hero, health: TIRELESS, maxHealth: TIRELESS, potions: 1, arrows: 1, focus };
    const exchangeOf = (action: BattleActionType, stance: number): Exchange | null => {
      const battle = { ...this.#battle, foeHealth: TIRELESS, round: stance >> 1, stunned: stance % 2 === 1, hasHit };
      if (action === 'skill' && skillPrice(hero, battle) === null) return null;
      const round = playRound(hero, battle, action, 'by-speed');
      return {
        deal: round.deal,
        take: round.take,
        takeIfItKills: playRound(hero, { ...battle, foeHealth: 1 }, action, 'by-speed').take,
        heroFirst: round.heroFirst,
        stance: stanceOf(round.battle),
        hasHit: round.battle.hasHit,
        spent: focus - round.hero.focus,
      };
    };
    return SEARCHED.map((action) =>
      Array.from({ length: 2 * this.#battle.foe.pattern.length }, (_, stance) =>
        this.#stances.includes(stance) ? exchangeOf(action, stance) : null,
      ),
    );
  }
}

function stanceOf({ round, foe, stunned }: Battle): number {
  return 2 * (round % foe.pattern.length) + Number(stunned);
}

function needsFor(hero: Fighter, battle: Battle): Needs {
  const { foe, edges, skill } = battle;
  const key = JSON.stringify([hero.strength, hero.defense, hero.speed, hero.maxHealth, hero.items, foe, edges, skill]);
  return tables.recall(key, () => new Needs(hero, battle));
}

/** The least health that wins, with all the hero's Focus, arrows and potions. Null if none does. */
export function healthNeeded(hero: Fighter, battle: Battle): number | null {
  const need = needsFor(hero, battle).of(hero, battle);
  return need < TIRELESS ? need : null;
}

function afterDrinking(hero: Fighter, drinks: number): Fighter {
  const health = Math.min(hero.maxHealth, hero.health + drinks * fullHealing(hero.maxHealth));
  return { ...hero, health, potions: hero.potions - drinks };
}

/**
 * Above zero, the hero wins with this much health less one to spare; otherwise `1 - margin` more would win. Null if none
 * would. Before the battle, `drinkable` potions can be drunk without losing a round.
 */
export function marginOver(hero: Fighter, battle: Battle, drinkable: number): number | null {
  let margin = -Infinity;
  for (let drinks = 0; drinks <= drinkable; drinks++) {
    const ready = afterDrinking(hero, drinks);
    margin = Math.max(margin, ready.health - (healthNeeded(ready, battle) ?? Infinity) + 1);
  }
  return Number.isFinite(margin) ? margin : null;
}

/** How a fight ends with the best play: the most potions kept, and then the most health. */
export interface Outcome {
  /** Above zero, the health that the win leaves, with each potion kept as all that it heals. Otherwise `1 - margin` more would win. */
  readonly margin: number;
  /** The potions that the win leaves. */
  readonly kept: number;
  /** The fewest potions to drink beforehand for this. */
  readonly drinks: number;
}

/** The best play leaves it the same from round to round. Null if no health would win. `drinkable` is as for `marginOver`. */
export function outcomeOf(hero: Fighter, battle: Battle, drinkable: number): Outcome | null {
  const needs = needsFor(hero, battle);
  const bestKeeping = (kept: number): Outcome => {
    const ways = Array.from({ length: Math.min(drinkable, hero.potions - kept) + 1 }, (_, drinks) => {
      const ready = afterDrinking({ ...hero, potions: hero.potions - kept }, drinks);
      const spare = ready.health - (healthNeeded(ready, battle) ?? Infinity);
      if (spare < 0) return { margin: spare + 1, kept, drinks };
      return { margin: needs.bestCourse(ready, battle).health + kept * fullHealing(hero.maxHealth), kept, drinks };
    });
    return ways.reduce((best, other) => (other.margin > best.margin ? other : best));
  };
  let outcome = bestKeeping(hero.potions);
  while (outcome.margin <= 0 && outcome.kept > 0) outcome = bestKeeping(outcome.kept - 1);
  return Number.isFinite(outcome.margin) ? outcome : null;
}

/** The win that `outcomeOf` foretells, with nothing drunk beforehand. Null if there is none. */
export function allOutLine(first: Fighter, opening: Battle): Line | null {
  const needs = needsFor(first, opening);
  if (needs.of(first, opening) > first.health) return null;
  let [hero, battle] = [{ ...first, potions: 0 }, opening];
  while (needs.of(hero, battle) > hero.health) hero.potions++;
  const kept = first.potions - hero.potions;
  const actions = [...needs.bestCourse(hero, battle).opening];
  for (const action of actions) ({ hero, battle } = playRound(hero, battle, action, 'by-speed'));
  while (battle.foeHealth > 0) {
    const can = {
      hit: true,
      guard: true,
      potion: hero.potions > 0,
      shoot: hero.arrows > 0,
      skill: skillPrice(hero, battle) !== null,
    };
    const rounds = SEARCHED.filter((action) => can[action]).map((action) =>
      playRound(hero, battle, action, 'by-speed'),
    );
    const scored = rounds.map((round) => {
      const spare = round.hero.health - needs.of(round.hero, round.battle);
      const isIdle = round.deal === 0;
      // Among equals a kill is taken, or else a round that does something.
      return { round, score: spare + Number(round.battle.foeHealth === 0) / 2 - Number(isIdle) / 2 };
    });
    const { round } = scored.reduce((best, other) => (other.score > best.score ? other : best));
    actions.push(round.action);
    ({ hero, battle } = round);
  }
  const { health, potions, arrows, focus } = hero;
  return { health, potions: potions + kept, arrows, focus, actions };
}
