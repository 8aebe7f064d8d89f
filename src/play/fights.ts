import { PRIZES } from '../content/bestiary.ts';
import { bestLine, type Line, leastDamage, waysToWin } from '../core/advise/battle.ts';
import { allOutLine, type Outcome, outcomeOf } from '../core/advise/needs.ts';
import { boutWith, lineInRun } from '../core/advise/run-fights.ts';
import type { Action } from '../core/rules/actions.ts';
import { prizeGain, withPrize } from '../core/rules/prizes.ts';
import { type Battle, type Fighter, missingRelics, playRound } from '../core/rules/round.ts';
import type { Foe, Prize, Rules } from '../core/rules/scenario.ts';
import { isJoined, pitsLeft } from '../core/view/floor.ts';
import { battleAt, battleBelow, braziersLit, finalBattle } from '../core/view/foes.ts';
import { focusBelow, fullyCharted } from '../core/view/omens.ts';
import { forecast, refusalOf } from '../core/view/options.ts';
import { type Door, foeAt, heroOnTurn, type View } from '../core/view/view.ts';
import type { Match } from './match.ts';
import { type Journey, travel } from './travel.ts';

/** The sums that a player could do about a foe, so none of this counts as a hint. */
export interface Fight {
  /** With its present figures. */
  readonly foe: Foe;
  /** As much of its prize as the hero could take now, which may be an amount of 0. */
  readonly prize: Prize | null;
  /** The least health that beating it with Hit and Guard alone would cost. Null where that cannot win. */
  readonly cost: number | null;
  /** The same, even where it is more than the hero has. Null only where no amount of health would do. */
  readonly damage: number | null;
}

/** What one way through a fight takes. */
export interface Price {
  /** In health. */
  readonly cost: number;
  readonly focus: number;
  /** Absent where none is shot. */
  readonly arrows?: number;
  /** The part of `cost` that stands in for Focus. Absent where none does. */
  readonly paid?: number;
}

export interface WeighedFight extends Fight {
  /** The least health with the skill too, and the Focus that this takes. Null where the skill would save nothing. */
  readonly withFocus: Price | null;
  /** In a run, the least health with arrows as well, and what this takes. Null where arrows would save neither health nor Focus. */
  readonly withArrows: Price | null;
  /** Hit and Guard cannot win, nor in a run can anything else that the hero holds. */
  readonly isDeadly: boolean;
}

export interface FightInRoom extends WeighedFight {
  readonly room: number;
}

/** Null where no living foe has been met. */
export function fightAt(view: View, room: number): FightInRoom | null {
  return foeAt(view, room) ? Object.assign(weigh(view, battleAt(view, room)), { room }) : null;
}

export function canFightOut(view: View, room: number): boolean {
  const fight = isJoined(view, room) ? fightAt(view, room) : null;
  return fight !== null && fight.cost !== null && !isFinale(view, fight.foe);
}

/** The guardian behind a door, against the hero as the stairs would leave them now. */
export function doorFight(view: View, { guardian }: Door, cornered = false): WeighedFight {
  return weigh(view, battleBelow(view, guardian, cornered), { ...heroOnTurn(view), focus: focusBelow(view) });
}

export function weigh(view: View, battle: Battle, hero: Fighter = { ...heroOnTurn(view) }): WeighedFight {
  const fight = fightWith(hero, battle, view.rules);
  let withFocus: WeighedFight['withFocus'] | undefined;
  let withArrows: WeighedFight['withArrows'] | undefined;
  return {
    ...fight,
    // Its search is the slower, and only a closer look asks for it.
    get withFocus() {
      if (withFocus !== undefined) return withFocus;
      withFocus = isFinale(view, battle.foe) ? null : priceOf(savingBySkill(hero, battle, view.rules, fight.cost));
      return withFocus;
    },
    get withArrows() {
      if (withArrows !== undefined) return withArrows;
      const plain = fight.cost === null ? null : { cost: fight.cost, focus: 0 };
      withArrows = view.run && priceOf(savingByArrows(hero, battle, view.rules, this.withFocus ?? plain));
      return withArrows;
    },
    get isDeadly() {
      return fight.cost === null && !(view.run && boutWith(view, hero, battle));
    },
  };
}

/** In a run, no line wins this battle as the hero stands, but one does after potions drunk outside it. */
export function needsDrinkFirst(view: View, battle: Battle): boolean {
  const hero = heroOnTurn(view);
  if (!view.run || hero.potions === 0 || hero.health === hero.maxHealth) return false;
  return !lineInRun(view, hero, battle) && boutWith(view, hero, battle) !== null;
}

/** In a run, the best way to win this battle begins with a potion outside it. */
export function gainsByDrinkFirst(view: View, battle: Battle): boolean {
  return Boolean(view.run && boutWith(view, heroOnTurn(view), battle)?.drinks);
}

/** Why a run's battle that has only just opened is better left. */
export function reasonToRun(view: View): 'drink-first' | 'all-fatal' | null {
  const { battle, rules } = view;
  if (!view.run || battle?.round !== 0 || refusalOf(view, { type: 'run' })) return null;
  if (needsDrinkFirst(view, battle)) return 'drink-first';
  const rounds = rules.battleActions.flatMap((type) => (type === 'run' ? [] : (forecast(view, type) ?? [])));
  return rounds.every(({ hero }) => hero.health === 0) ? 'all-fatal' : null;
}

/**
 * The way that costs less health than the best one `without` arrows, or else as much health and less Focus. The dragon
 * has its forecast instead, and a search of all its ways would be slow.
 */
function savingByArrows(hero: Fighter, battle: Battle, rules: Rules, without: Price | null): PlayOut | null {
  if (hero.arrows === 0 || battle.foe.victory || (without?.cost === 0 && without.focus === 0)) return null;
  const costOf = (line: Line): number => Math.max(0, hero.health - line.health);
  const focusOf = (line: Line): number => Math.max(0, hero.focus - line.focus);
  const saves = (line: Line): boolean => !without || (costOf(line) - without.cost || focusOf(line) - without.focus) < 0;
  const [line] = waysToWin({ ...hero, potions: 0 }, battle, rules)
    .filter((line) => line.actions.includes('shoot') && saves(line))
    .sort((a, b) => costOf(a) - costOf(b) || b.arrows - a.arrows || b.focus - a.focus);
  return wayOf(hero, battle, rules, line ?? null);
}

/** Where Hit and Guard cannot win and the cheapest way takes Focus, the win by arrows that keeps it all. */
export function priceByArrowsAlone(view: View, { room, cost, withFocus, withArrows }: FightInRoom): Price | null {
  const best = withArrows ?? withFocus;
  if (!view.run || cost !== null || !best || (best.focus === 0 && !best.paid)) return null;
  const battle = { ...battleAt(view, room), skill: null };
  return priceOf(savingByArrows(heroOnTurn(view), battle, view.rules, null));
}

/** Each way that saves something on Hit and Guard. */
export function cheaperWays(view: View, fight: FightInRoom): Price[] {
  return [fight.withFocus, priceByArrowsAlone(view, fight), fight.withArrows].filter((way) => way !== null);
}

/** The least health that beats a monster with no Hit, which would use the floor's shove. Null if nothing else wins. */
export function priceWithoutShove(view: View, room: number): Price | null {
  const [hero, battle] = [{ ...heroOnTurn(view), potions: 0 }, battleAt(view, room)];
  const rules = { ...view.rules, battleActions: view.rules.battleActions.filter((type) => type !== 'hit') };
  const [line] = waysToWin(hero, battle, rules).sort(
    (a, b) => b.health - a.health || b.arrows - a.arrows || b.focus - a.focus,
  );
  return priceOf(wayOf(hero, battle, rules, line ?? null));
}

/** Every living monster met, besides the dragon, in the order of meeting. */
export function fightsMet(view: View): FightInRoom[] {
  // A large cave has many copies of each monster.
  const fights = new Map<Foe, FightInRoom>();
  return [...view.met].flatMap(([room, foe]) => {
    if (foe.victory || !foeAt(view, room)) return [];
    const fight = fights.get(foe) ?? (fightAt(view, room) as FightInRoom);
    fights.set(foe, fight);
    return [{ ...fight, room }];
  });
}

/** The dragon, met or not, as if the hero had won the relics and what they add. Null where there is none to fight. */
export function dragonFight({ view, mode, hasMap }: Match): Fight | null {
  const battle = finalBattle(view);
  if (!battle || !hasMap || view.ending?.status === 'won') return null;
  return fightWith(armed(view, heroOnTurn(view), battle.foe, mode.scripted), battle, view.rules);
}

/** In a run, how the dragon's battle would end from here, with both relics and the best play. Null if no health would win. */
export function dragonOutcome(view: View): Outcome | null {
  const battle = view.battle?.foe.victory ? view.battle : finalBattle(view);
  return battle && view.run && view.ending?.status !== 'won' ? outcomeIn(view, battle, heroOnTurn(view)) : null;
}

/** The dragon's forecast as one figure: see `Outcome`. */
export function dragonMargin(view: View): number | null {
  return dragonOutcome(view)?.margin ?? null;
}

export function isWin(margin: number | null): boolean {
  return margin !== null && margin > 0;
}

/**
 * `dragonMargin`, were every brazier lit and every pit charted first, on this floor and those below. It shows what Focus is
 * really worth, as more is still to come. Any `prizes` count as won for nothing. Null where nothing of the kind is left to gain.
 */
export function bestDragonMargin(view: View, prizes: readonly Prize[] = []): number | null {
  const [battle, { run, floor }] = [finalBattle(view), view];
  if (!battle || !run || !floor || view.battle?.foe.victory || view.ending) return null;
  const cold = run.braziers - braziersLit(view);
  const pits = run.pits.slice(floor.number).reduce((sum, more) => sum + more, pitsLeft(view));
  const strength = Math.max(0, battle.foe.strength - cold * run.brazier);
  const hero = prizes.reduce<Fighter>(withPrize, fullyCharted(view));
  return cold + pits + prizes.length > 0 ? marginIn(view, { ...battle, foe: { ...battle.foe, strength } }, hero) : null;
}

export interface DrinkingFirst {
  readonly drinks: number;
  /** What the forecast loses without them. */
  readonly gain: number;
  readonly makesWin: boolean;
}

/** The potions that the forecast counts as drunk outside the dragon's battle. Null where there are none. */
export function drinkingFirst(view: View): DrinkingFirst | null {
  const battle = view.battle ?? finalBattle(view);
  const outcome = battle && isFinale(view, battle.foe) ? dragonOutcome(view) : null;
  if (!battle || !outcome?.drinks) return null;
  const { margin, drinks } = outcome;
  const dry = outcomeOf(armed(view, heroOnTurn(view), battle.foe), battle, 0)?.margin ?? 0;
  return { drinks, gain: margin - dry, makesWin: isWin(margin) && !isWin(dry) };
}

/** Runs from the dragon's battle, drinks what the forecast counts on, and comes back, as one gesture. */
export function drinkAndReturn(match: Match): Journey | null {
  const { view } = match;
  const first = view.battle && drinkingFirst(view);
  if (!first) return null;
  const drinks = Array<Action>(first.drinks).fill({ type: 'potion' });
  const actions: Action[] = [{ type: 'run' }, ...drinks, { type: 'enter', at: heroOnTurn(view).at }];
  const turns = actions.flatMap((action, index) => travel(match, [action], { laterLeg: index > 0 }).turns);
  return { turns, stopped: true, refusal: null };
}

/** `dragonMargin` with only the Focus that the stairs would leave. */
export function dragonMarginBelow(view: View): number | null {
  const battle = finalBattle(view);
  return battle && marginIn(view, battle, { ...heroOnTurn(view), focus: focusBelow(view) });
}

function marginIn(view: View, battle: Battle, hero: Fighter): number | null {
  return outcomeIn(view, battle, hero)?.margin ?? null;
}

/** Until a round is fought the hero can run, drink and come back, so merely entering the battle changes nothing. */
function outcomeIn(view: View, battle: Battle, hero: Fighter): Outcome | null {
  return outcomeOf(armed(view, hero, battle.foe), battle, battle.round === 0 ? hero.potions : 0);
}

function armed(view: View, hero: Fighter, dragon: Foe, areRelicsPlain = false): Fighter {
  const seen = view.run?.relics ?? [...view.met.values()].map(({ prize }) => prize);
  const relics = missingRelics(hero, dragon).map(
    (kind) => seen.find((prize) => prize?.kind === kind) ?? (areRelicsPlain ? { kind, amount: 0 } : PRIZES[kind]),
  );
  return relics.reduce(withPrize, hero);
}

/** A bout's par is the very puzzle of finding the cheapest line, so it is not played for the player. */
export function allowsPlayOut({ mode, settings }: Match): boolean {
  return mode.par?.(settings) === undefined;
}

/** A run's dragon, which is fought round by round at first. */
export function isFinale({ run }: View, { victory }: Foe): boolean {
  return Boolean(run && victory);
}

/** A win with this much health to spare is a formality, and needs only so many rounds. */
const SURE_WIN = { spare: 15, rounds: 2 };

/** The rounds of a run's last battle that must still be fought one by one: a close one lasts the dragon's pattern. */
export function roundsByHand(view: View): number {
  const { battle } = view;
  if (!battle || !isFinale(view, battle.foe)) return 0;
  const most = (dragonMargin(view) ?? 0) > SURE_WIN.spare ? SURE_WIN.rounds : Infinity;
  return Math.max(0, Math.min(most, battle.foe.pattern.length) - battle.round);
}

/** What a fight that is played out may spend, beside Hit and Guard. */
export interface Means {
  readonly withFocus?: boolean;
  /** In a run, arrows and Focus together. */
  readonly withArrows?: boolean;
}

export interface PlayOut extends Price {
  readonly actions: readonly Action[];
}

/**
 * The cheapest way to finish the present battle, or against a run's dragon the way that spends everything. Null if none
 * leaves the hero standing, or the means save nothing.
 */
export function playOut(match: Match, { withFocus, withArrows }: Means = {}): PlayOut | null {
  const { view } = match;
  if (!view.battle || view.ending || !allowsPlayOut(match) || roundsByHand(view) > 0) return null;
  const hero = heroOnTurn(view);
  if (isFinale(view, view.battle.foe)) return wayOf(hero, view.battle, view.rules, allOutLine(hero, view.battle));
  const plain = cheapestWay(hero, { ...view.battle, skill: null }, view.rules);
  if (!withFocus && !withArrows) return plain;
  const skilled = savingBySkill(hero, view.battle, view.rules, plain?.cost ?? null);
  if (!withArrows) return skilled;
  return view.run && savingByArrows(hero, view.battle, view.rules, skilled ?? plain);
}

/** The means of the thriftiest way that plays out the present battle. None where there is no way. */
export function leastMeans(match: Match): Means {
  const ladder: Means[] = match.view.run ? [{}, { withFocus: true }, { withArrows: true }] : [];
  return ladder.find((means) => playOut(match, means)) ?? {};
}

/** Plays `playOut` as one gesture. Given a monster's room on a floor, it enters first, if a win is promised. */
export function fightOut(match: Match, room?: number, means: Means = {}): Journey | null {
  const entry: Action[] = room === undefined ? [] : [{ type: 'enter', at: room }];
  if (room !== undefined) {
    const fight = refusalOf(match.view, entry[0]) ? null : fightAt(match.view, room);
    if (!fight || isFinale(match.view, fight.foe)) return null;
    if ((means.withArrows ? fight.withArrows : means.withFocus ? fight.withFocus : fight.cost) === null) return null;
  }
  const entered = travel(match, entry).turns;
  const actions = playOut(match, means)?.actions ?? [];
  const fought = actions.flatMap(
    (action, index) => travel(match, [action], { laterLeg: index + entry.length > 0 }).turns,
  );
  const turns = [...entered, ...fought];
  return turns.length > 0 ? { turns, stopped: true, refusal: null } : null;
}

function fightWith(hero: Fighter, opening: Battle, rules: Rules): Fight {
  const battle = { ...opening, skill: null };
  const { foe } = battle;
  const line = bestLine(emptyHanded(hero), battle, rules);
  const cost = line && hero.health - line.health;
  const prize = foe.prize && { ...foe.prize, amount: prizeGain(hero, foe.prize) };
  return { foe, prize, cost, damage: cost ?? leastDamage(emptyHanded(hero), battle, rules) };
}

function cheapestWay(hero: Fighter, battle: Battle, rules: Rules): PlayOut | null {
  return wayOf(hero, battle, rules, bestLine(emptyHanded(hero), battle, rules));
}

function wayOf(hero: Fighter, battle: Battle, rules: Rules, line: Line | null): PlayOut | null {
  if (!line?.health) return null;
  const arrows = line.actions.filter((type) => type === 'shoot').length;
  let [now, paid] = [{ hero, battle }, 0];
  for (const type of line.actions) {
    const round = playRound(now.hero, now.battle, type, rules.blows);
    [now, paid] = [round, paid + round.paid];
  }
  return {
    actions: line.actions.map((type) => ({ type })),
    cost: Math.max(0, hero.health - line.health),
    focus: Math.max(0, hero.focus - line.focus),
    ...(arrows > 0 && { arrows }),
    ...(paid > 0 && { paid }),
  };
}

function priceOf(way: PlayOut | null): Price | null {
  if (!way) return null;
  const { actions: _, ...price } = way;
  return price;
}

function savingBySkill(hero: Fighter, battle: Battle, rules: Rules, plainCost: number | null): PlayOut | null {
  const way = battle.skill && cheapestWay(hero, battle, rules);
  return way && way.cost < (plainCost ?? Infinity) ? way : null;
}

function emptyHanded(hero: Fighter): Fighter {
  return { ...hero, potions: 0, arrows: 0 };
}
