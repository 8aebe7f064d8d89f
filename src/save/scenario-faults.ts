import { type Cave, isRoom, ROOM, rowCol } from '../core/cave/grid.ts';
import { isKeyFoe } from '../core/reason/knowledge.ts';
import { BATS, type Foe, isRelic, PIT, RELICS, type Scenario, WUMPUS } from '../core/rules/scenario.ts';
import type { Settings, Values } from '../settings/settings.ts';
import { contentFault, countWalls, findingCaveFault } from './cave-faults.ts';
import { floorGameFault, isPlayedOnFloors, strayFloorFault } from './floor-game-faults.ts';
import type { Steps } from './steps.ts';
import { suppliesFault } from './supplies.ts';

interface Census {
  readonly pits: number;
  readonly bats: number;
  readonly wumpuses: number;
  /** How many cells hold each entry of `foes`. */
  readonly foes: readonly number[];
}

/**
 * Why a scenario from outside cannot be played under these settings, or null if it can. Nothing is compared with what a
 * mode deals out today, so a game outlives changes to presets, prizes, bestiary and generators.
 */
export function* findingFault(settings: Settings, scenario: Scenario): Steps<string | null> {
  if (isPlayedOnFloors(settings)) return floorGameFault(settings, scenario);
  const fault =
    strayFloorFault(scenario) ??
    (yield* findingCaveFault(scenario.cave)) ??
    contentFault(scenario) ??
    startFault(scenario);
  if (fault) return fault;
  yield;
  const census = takeCensus(scenario);
  yield;
  return (
    goalFault(settings, scenario, census) ?? disagreement(settings, scenario, census) ?? battleFault(scenario, census)
  );
}

function isBattleAlone(cave: Cave): boolean {
  return cave.cells.length === 1;
}

function startFault({ cave, hazards, occupants, heroes }: Scenario): string | null {
  for (const { start } of heroes) {
    if (!isRoom(cave, start)) return 'a player does not start in a room';
    if (hazards[start] || (occupants[start] && !isBattleAlone(cave))) return 'a start room is not empty';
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

function countFoes({ foes }: Scenario, census: Census, wanted: (foe: Foe) => boolean): number {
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
    monsters: countFoes(scenario, census, ({ victory, prize }) => !victory && !(prize && isRelic(prize.kind))),
    players: heroes.length,
    rival: heroes[1]?.computer ?? false,
    start: rowCol(cave, heroes[0].start).join(','),
  };
  const names = Object.keys(found) as (keyof Values)[];
  const name = names.find((key) => key in stated && stated[key] !== found[key]);
  return name ? `the setting ${name} does not match the cave` : null;
}

/** Whether the game has one way to be won, and the rules that this way needs. */
function goalFault({ mode }: Settings, scenario: Scenario, census: Census): string | null {
  const { heroes, rules, foes } = scenario;
  if (heroes[0].computer) return 'the first player is the computer';
  const needsWumpus = foes.length === 0 || rules.wumpusPrize !== null;
  if (census.wumpuses > 1 || (needsWumpus && census.wumpuses === 0)) return 'it has the wrong number of Wumpuses';
  const rulesHold = foes.length === 0 ? suitsShooting(scenario) : suitsFighting(scenario, census);
  if (!rulesHold) return `its rules are not those of a ${mode} game`;
  return foes.length === 0 || hasOneFinalFoe(scenario, census) ? null : `its foes are not those of a ${mode} game`;
}

function suitsShooting({ heroes, rules }: Scenario): boolean {
  return heroes.every((hero) => hero.arrows > 0) && rules.losesWithoutArrows && !rules.wumpusPrize;
}

/** The battles that the hints can plan, as their blows and actions. Old games stay, so this list only grows. */
const KINDS_OF_BATTLE = ['by-speed: guard hit potion run shoot', 'traded: hit run wait'];

function suitsFighting({ heroes, rules }: Scenario, census: Census): boolean {
  const { blows, battleActions, losesWithoutArrows, wumpusPrize } = rules;
  return (
    heroes.length === 1 &&
    KINDS_OF_BATTLE.includes(`${blows}: ${[...battleActions].sort().join(' ')}`) &&
    !losesWithoutArrows &&
    (wumpusPrize ? !isRelic(wumpusPrize.kind) : census.wumpuses === 0)
  );
}

/** Also that each relic it demands can be won, and that none is held twice. */
function hasOneFinalFoe(scenario: Scenario, census: Census): boolean {
  const { foes } = scenario;
  const [final, ...others] = foes.filter((foe) => foe.victory);
  return (
    others.length === 0 &&
    countFoes(scenario, census, (foe) => foe === final) === 1 &&
    foes.every((foe) => foe.demands.length === 0 || foe.victory === 'slew-dragon') &&
    RELICS.every((relic) => {
      const holders = countFoes(scenario, census, (foe) => foe.prize?.kind === relic);
      return holders === 1 || (holders === 0 && !final.demands.includes(relic));
    })
  );
}

/** About twice what the game itself deals out. The advisor searches whole battles, and their orders. */
const BATTLES = { foeHealth: 130, arrowsToKill: 20, keyFoes: 24 };

function battleFault(scenario: Scenario, census: Census): string | null {
  const { cave, foes, heroes, rules } = scenario;
  const [{ strength, arrows }] = heroes;
  // A duel of the player's own may have any figures, as it leaves next to nothing to choose.
  if (isBattleAlone(cave) && arrows === 0 && foes.length === 1 && foes[0].pattern.join() === 'strike') return null;
  const mostHealth = Math.min(BATTLES.foeHealth, BATTLES.arrowsToKill * strength);
  if (foes.some((foe) => foe.health > mostHealth)) return `a foe has more than ${mostHealth} health`;
  if (countFoes(scenario, census, isKeyFoe) > BATTLES.keyFoes) return 'it holds too many lasting prizes';
  return suppliesFault([rules.wumpusPrize, ...foes.map((foe) => foe.prize)]);
}
