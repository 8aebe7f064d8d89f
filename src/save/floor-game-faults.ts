import type { Level, Scenario } from '../core/rules/scenario.ts';
import { type ClueKind, USUAL_CLUES } from '../core/view/clues.ts';
import type { Settings } from '../settings/settings.ts';
import { type Floor, floorFault, isFloor } from './floor-faults.ts';
import { runFault } from './run-faults.ts';

/** The modes that are played on floors, with their battle actions. Old games stay, so a mode's line never changes. */
const BATTLE_ACTIONS_OF = new Map([
  ['trial', ''],
  ['descent', 'guard hit potion run shoot skill'],
]);

export function isPlayedOnFloors({ mode }: Settings): boolean {
  return BATTLE_ACTIONS_OF.has(mode);
}

/** Why a trial or a run cannot be played, or null if it can. */
export function floorGameFault(settings: Settings, scenario: Scenario): string | null {
  const { run, heroes } = scenario;
  const floors: Level[] = [scenario, ...(run?.levels ?? [])];
  if (!floors.every(isFloor)) return `a ${settings.mode} game has a cave for a floor`;
  const fault = floors.map(floorFault).find(Boolean);
  if (fault) return fault;
  if (heroes.length > 1 || heroes[0].computer) return 'a floor is not played by one person';
  if (heroes[0].start !== floors[0].floor.start) return 'the hero does not stand at the start of the floor';
  if (!hasRulesOf(settings, scenario)) return `its rules are not those of a ${settings.mode} game`;
  return run ? runFault(floors, run, heroes[0]) : trialFault(settings, floors[0]);
}

function hasRulesOf({ mode }: Settings, { rules, run }: Scenario): boolean {
  const { blows, battleActions, losesWithoutArrows, wumpusPrize, showsLandmarks } = rules;
  return (
    battleActions.toSorted().join(' ') === BATTLE_ACTIONS_OF.get(mode) &&
    battleActions.includes('skill') === (run !== undefined) &&
    blows === 'by-speed' &&
    !(losesWithoutArrows || wumpusPrize || showsLandmarks)
  );
}

function trialFault({ trial, biome, size, grade }: Settings, { cave, foes, floor }: Floor): string | null {
  if (foes.length + floor.things.length + floor.charms.length + floor.doors.length > 0) {
    return 'a trial holds monsters, things or doors';
  }
  if (floor.omen) return 'a trial has an omen';
  if (floor.hoard) return 'a trial has a hoard';
  if (trial !== undefined)
    return (biome ?? size ?? grade) === undefined ? null : 'a fixed trial has settings of its own';
  const matches = { biome: biome === floor.biome, size: size === cave.rows, grade: grade === floor.grade };
  const name = Object.entries(matches).find(([, isTrue]) => !isTrue)?.[0];
  return name ? `the setting ${name} does not match the floor` : null;
}

/** The rules of a cave know nothing of these, and the clues of a floor would swamp the prover in a large one. */
export function strayFloorFault({ floor, run, cave, foes, clues, rules }: Scenario): string | null {
  const isFloors = (kind: ClueKind): boolean => !USUAL_CLUES.includes(kind);
  const strays = {
    'a floor’s plan': floor,
    'the rules of a run': run,
    pools: cave.pools,
    'a monster with a role or a trait': foes.some(({ role, trait }) => role || trait),
    'a monster with a stake': foes.some(({ stake }) => stake),
    'a monster to sneak past': foes.some(({ wariness, ransom }) => wariness !== undefined || ransom),
    'the clues of a floor': clues?.sets.flat().some(isFloors),
    'a skill': rules.battleActions.includes('skill'),
  };
  const name = Object.entries(strays).find(([, found]) => found)?.[0];
  return name ? `a cave has ${name}` : null;
}
