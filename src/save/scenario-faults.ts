import { isRoom, ROOM, rowCol } from '../core/cave/grid.ts';
import { isKeyFoe } from '../core/reason/knowledge.ts';
import { TACTICS } from '../core/rules/actions.ts';
import { ANY_HAZARD, BATS, type Foe, PIT, type Prize, RELICS, type Scenario, WUMPUS } from '../core/rules/scenario.ts';
import type { Settings, Values } from '../settings/settings.ts';
import { caveFault, countWalls } from './cave-faults.ts';

interface Census {
  readonly pits: number;
  readonly bats: number;
  readonly wumpuses: number;
  /** How many cells hold each entry of `foes`. */
  readonly foes: readonly number[];
}

/**
 * Why a scenario from outside cannot be played under these settings, or null if it can. Only what the rules fix is
 * checked, never a figure of the balance, so a game outlives changes to presets, bestiary and generators.
 */
export function scenarioFault(settings: Settings, scenario: Scenario): string | null {
  const fault = caveFault(scenario.cave) ?? contentFault(scenario) ?? startFault(settings, scenario);
  if (fault) return fault;
  const census = takeCensus(scenario);
  return (
    disagreement(settings, scenario, census) ??
    modeFault(settings, scenario, census) ??
    battleFault(settings, scenario, census)
  );
}

function contentFault({ cave, hazards, occupants, foes }: Scenario): string | null {
  for (let cell = 0; cell < hazards.length; cell++) {
    if (!hazards[cell] && !occupants[cell]) continue;
    if (hazards[cell] > ANY_HAZARD) return 'a hazard is of no known kind';
    if (occupants[cell] > foes.length) return 'a room holds a foe that is not listed';
    if (!isRoom(cave, cell)) return 'a tunnel holds a hazard or a foe';
    if (hazards[cell] && occupants[cell]) return 'a foe stands in a room with a hazard';
    if (hazards[cell] & PIT && hazards[cell] & WUMPUS) return 'the Wumpus is in a pit';
  }
  return null;
}

function startFault({ mode }: Settings, { cave, hazards, occupants, heroes }: Scenario): string | null {
  for (const { start } of heroes) {
    if (!isRoom(cave, start)) return 'a player does not start in a room';
    if (hazards[start] || (occupants[start] && mode !== 'duel')) return 'a start room is not empty';
  }
  return heroes[0].start === heroes[1]?.start ? 'two players start in one room' : null;
}

function takeCensus({ hazards, occupants, foes }: Scenario): Census {
  const census = { pits: 0, bats: 0, wumpuses: 0, foes: foes.map(() => 0) };
  for (let cell = 0; cell < hazards.length; cell++) {
    if (hazards[cell] & PIT) census.pits++;
    if (hazards[cell] & BATS) census.bats++;
    if (hazards[cell] & WUMPUS) census.wumpuses++;
    if (occupants[cell]) census.foes[occupants[cell] - 1]++;
  }
  return census;
}

function countFoes({ foes }: Scenario, census: Census, wanted: (foe: Foe) => boolean = () => true): number {
  return foes.reduce((sum, foe, index) => sum + (wanted(foe) ? census.foes[index] : 0), 0);
}

/** What a mode without these settings is like. */
const IMPLIED: Partial<Values> = {
  rows: 1,
  cols: 1,
  wrap: false,
  walls: 0,
  pits: 0,
  bats: 0,
  players: 1,
  rival: false,
};

function disagreement(settings: Settings, scenario: Scenario, census: Census): string | null {
  const { cave, heroes } = scenario;
  const stated: Partial<Values> = { ...IMPLIED, ...settings };
  const found: Partial<Values> = {
    rows: cave.rows,
    cols: cave.cols,
    wrap: cave.wrap,
    walls: countWalls(cave),
    // Widening can turn every tunnel into a room, so only the promise of none is binding.
    tunnels: stated.tunnels || cave.cells.some((cell) => !(cell & ROOM)),
    pits: census.pits,
    bats: census.bats,
    monsters: countFoes(scenario, census) - RELICS.length - 1,
    players: heroes.length,
    rival: heroes[1]?.computer ?? false,
    start: rowCol(cave, heroes[0].start).join(','),
  };
  const names = Object.keys(found) as (keyof Values)[];
  const name = names.find((key) => key in stated && stated[key] !== found[key]);
  return name ? `the setting ${name} does not match the cave` : null;
}

function modeFault({ mode }: Settings, scenario: Scenario, census: Census): string | null {
  const { heroes, rules, foes } = scenario;
  if (heroes[0].computer) return 'the first player is the computer';
  if (census.wumpuses !== Number(mode === 'quest' || mode === 'hunt')) return 'it has the wrong number of Wumpuses';
  const wrongRules = `its rules are not those of a ${mode} game`;
  if (mode === 'hunt') {
    const armed = heroes.every((hero) => hero.arrows > 0);
    return armed && foes.length === 0 && rules.losesWithoutArrows && !rules.wumpusPrize ? null : wrongRules;
  }
  const offered = mode === 'slayer' ? 'hit run wait' : [...TACTICS].sort().join(' ');
  const prizeKind = rules.wumpusPrize?.kind;
  const rulesHold =
    [...rules.battleActions].sort().join(' ') === offered &&
    (rules.blows === 'traded') === (mode === 'slayer') &&
    !rules.losesWithoutArrows &&
    (mode === 'quest') === (prizeKind !== undefined) &&
    !RELICS.some((relic) => relic === prizeKind);
  if (!rulesHold) return wrongRules;

  const victory = mode === 'duel' ? 'won-duel' : 'slew-dragon';
  const goalsHold =
    foes.filter((foe) => foe.victory).length === 1 &&
    countFoes(scenario, census, (foe) => foe.victory === victory) === 1 &&
    foes.every((foe) => foe.demands.length === 0 || foe.victory === 'slew-dragon') &&
    RELICS.every(
      (relic) => countFoes(scenario, census, (foe) => foe.prize?.kind === relic) === Number(mode !== 'duel'),
    );
  return goalsHold ? null : `its foes are not those of a ${mode} game`;
}

/** About twice what the game itself deals out. The advisor searches whole battles, and their orders. */
const BATTLES = { foeHealth: 130, arrowsToKill: 20, keyFoes: 24, supplies: 9 };

function battleFault({ mode }: Settings, scenario: Scenario, census: Census): string | null {
  const { foes, heroes, rules } = scenario;
  const [{ strength, arrows }] = heroes;
  // A duel of the player's own may have any figures, as it leaves next to nothing to choose.
  if (mode === 'duel' && arrows === 0 && foes.length === 1 && foes[0].pattern.join() === 'strike') return null;
  const mostHealth = Math.min(BATTLES.foeHealth, BATTLES.arrowsToKill * strength);
  if (foes.some((foe) => foe.health > mostHealth)) return `a foe has more than ${mostHealth} health`;
  if (countFoes(scenario, census, isKeyFoe) > BATTLES.keyFoes) return 'it holds too many lasting prizes';
  const isEndless = (prize: Prize | null): boolean =>
    (prize?.kind === 'potion' || prize?.kind === 'arrows') && (prize.upTo ?? Infinity) > BATTLES.supplies;
  const prizes = [rules.wumpusPrize, ...foes.map((foe) => foe.prize)];
  return prizes.some(isEndless) ? `its potions or arrows do not stop at ${BATTLES.supplies}` : null;
}
