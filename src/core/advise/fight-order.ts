import { withPrize } from '../rules/prizes.ts';
import type { Fighter } from '../rules/round.ts';
import type { Rules } from '../rules/scenario.ts';
import { fullHealing, type Line, type Supplies, thriftier } from './battle.ts';
import { type Done, type Errand, errandToFight, Growth, openErrands } from './errands.ts';
import { Margins, mostHeld } from './margins.ts';
import { type Opponent, type Victory, victoriesOver } from './victories.ts';

/** The search doubles with each monster. This does not count the final foe or the Wumpus. */
export const MOST_MONSTERS = 14;
/** The standings that one question may weigh before the answer is `unsure`. */
const MOST_STANDINGS = 50_000;

/** The first errand of a way to win, and how to come through it. */
export interface Step {
  readonly errand: Errand;
  readonly victory: Victory;
}

export type Verdict = Step | 'lost' | 'unsure';

/** Where a hero stands between errands. */
interface Standing {
  readonly done: Done;
  readonly growth: Growth;
  readonly supplies: Supplies;
}

interface Option<Ending> {
  readonly index: number;
  readonly ending: Ending;
  readonly next: Standing;
  readonly margin: number;
}

/**
 * Finds an order of errands that ends in the final foe's defeat, whenever there is one. It searches the sets of errands
 * done, the widest margin first, and drops supplies that are no better than some which failed from the same set.
 */
export class FightOrder {
  readonly #errands: readonly Errand[];
  readonly #rules: Rules;
  readonly #start: Growth;
  readonly #margins: Margins;
  readonly #open: (done: Done) => number[];
  readonly #final: number;
  readonly #verdicts = new Map<string, Verdict>();
  /** Begun afresh for each question, so that no answer depends on what was asked before. */
  #failures = new Map<Growth, Map<Done, Supplies[]>>();
  #standingsLeft = 0;

  /** One of the errands is the final foe. It answers for this hero with any health. */
  constructor(hero: Fighter, errands: readonly Errand[], rules: Rules) {
    this.#errands = errands;
    this.#rules = rules;
    this.#start = new Growth({ ...hero, arrows: mostHeld(hero.arrows, 'arrows', errands) }, errands, rules);
    this.#margins = new Margins(hero, errands, rules);
    this.#open = openErrands(errands);
    this.#final = errands.findIndex(({ foe }) => foe?.victory);
  }

  verdict({ health, potions, arrows }: Supplies): Verdict {
    const key = `${health} ${potions} ${arrows}`;
    if (!this.#verdicts.has(key)) {
      this.#beginQuestion();
      const step = this.#stepFrom({ done: 0, growth: this.#start, supplies: { health, potions, arrows } });
      this.#verdicts.set(key, step ?? (this.#standingsLeft < 0 ? 'unsure' : 'lost'));
    }
    return this.#verdicts.get(key) as Verdict;
  }

  /** Of the ways to finish the battle in a room, the best that still leads to the final foe's defeat. */
  choose(room: number, lines: readonly Line[]): Line | null {
    const index = this.#errands.findIndex((errand) => errand.room === room);
    if (index < 0) return null;
    this.#beginQuestion();
    const options = lines.map((line) => this.#option({ done: 0, growth: this.#start }, index, line));
    return this.#firstToWin(options)?.ending ?? null;
  }

  #beginQuestion(): void {
    this.#failures = new Map();
    this.#standingsLeft = MOST_STANDINGS;
  }

  #stepFrom(standing: Standing): Step | null {
    const { done, growth, supplies } = standing;
    if (this.#hasFailed(growth, done, supplies) || --this.#standingsLeft < 0) return null;
    const open = this.#open(done);
    // The final fight goes the same after any errands that leave the same figures, so its failures are kept as one.
    if (open.includes(this.#final) && !this.#hasFailed(growth, 1 << this.#final, supplies)) {
      for (const victory of this.#victories(standing, this.#final))
        return { errand: this.#errands[this.#final], victory };
    }
    const options = open
      .filter((index) => index !== this.#final)
      .flatMap((index) => [...this.#victories(standing, index)].map((end) => this.#option(standing, index, end)));
    const option = this.#firstToWin(options);
    return option && { errand: this.#errands[option.index], victory: option.ending };
  }

  #firstToWin<Ending extends Supplies>(options: readonly Option<Ending>[]): Option<Ending> | null {
    const hopeful = options.filter(({ margin }) => margin >= 0);
    hopeful.sort((a, b) => b.margin - a.margin || a.index - b.index || thriftier(a.ending, b.ending));
    return hopeful.find(({ next }) => this.#stepFrom(next)) ?? null;
  }

  #victories({ growth, supplies }: Standing, index: number): Iterable<Victory> {
    const { foe, arrows } = this.#errands[index];
    if (foe) return victoriesOver({ ...growth.fighter, ...supplies }, foe, this.#rules, growth.tolls(index));
    return arrows > supplies.arrows ? [] : [{ ...supplies, arrows: supplies.arrows - arrows, drinksFirst: false }];
  }

  #option<Ending extends Supplies>(from: Omit<Standing, 'supplies'>, index: number, ending: Ending): Option<Ending> {
    const { prize } = this.#errands[index];
    const survivor = { ...from.growth.fighter, health: ending.health, potions: ending.potions, arrows: ending.arrows };
    const { health, potions, arrows } = prize ? withPrize(survivor, prize) : survivor;
    const next = {
      done: from.done | (1 << index),
      growth: from.growth.after(index),
      supplies: { health, potions, arrows },
    };
    return { index, ending, next, margin: this.#margins.of(next.growth, next.done, next.supplies) };
  }

  /** Whether supplies as good were tried here before. If not, these count as tried, since a success ends the search. */
  #hasFailed(growth: Growth, done: Done, supplies: Supplies): boolean {
    const bySet = this.#failures.get(growth) ?? new Map<Done, Supplies[]>();
    const tried = bySet.get(done) ?? [];
    if (tried.some((other) => isAsGood(other, supplies, growth.fighter.maxHealth))) return true;
    this.#failures.set(growth, bySet.set(done, [...tried, supplies]));
    return false;
  }
}

/** Spare potions count as the health that they could be drunk for. */
function isAsGood(one: Supplies, other: Supplies, maxHealth: number): boolean {
  const spare = one.potions - other.potions;
  return spare >= 0 && one.arrows >= other.arrows && one.health + spare * fullHealing(maxHealth) >= other.health;
}

/** The first fight of a way to beat the final foe, where all of these foes are within reach. Null if none is found. */
export function nextFight(hero: Fighter, opponents: readonly Opponent[], rules: Rules): Errand | null {
  const errands = opponents.map(({ room, foe }) => errandToFight(room, foe));
  const verdict = new FightOrder(hero, errands, rules).verdict(hero);
  return typeof verdict === 'string' ? null : verdict.errand;
}
