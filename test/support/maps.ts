import { creature } from '../../src/content/bestiary.ts';
import { cellAt, EAST, neighbour, opposite, ROOM, SOUTH } from '../../src/core/cave/grid.ts';
import {
  BATS,
  type Foe,
  type HeroSetup,
  PIT,
  type Rules,
  type Scenario,
  WUMPUS,
} from '../../src/core/rules/scenario.ts';
import { caveFault } from '../../src/save/cave-faults.ts';
import { planClues } from './clues.ts';

const HAZARD_LETTERS = { P: PIT, B: BATS, W: WUMPUS, Q: PIT | BATS, X: WUMPUS | BATS };

const HUNT: Rules = { blows: 'by-speed', battleActions: [], losesWithoutArrows: true, wumpusPrize: null };
export const QUEST: Rules = {
  blows: 'by-speed',
  battleActions: ['hit', 'guard', 'potion', 'shoot', 'run'],
  losesWithoutArrows: false,
  wumpusPrize: { kind: 'trophy', amount: 2 },
};

const HERO = { name: 'Knight', kind: 'knight', strength: 7, defense: 3, health: 40, speed: 2, potions: 2, arrows: 3 };

export interface MapOptions {
  /** By the small letter that stands for each on the map. */
  readonly foes?: Record<string, Foe>;
  readonly hero?: Partial<HeroSetup>;
  /** A quest's where there are foes, and otherwise a hunt's. */
  readonly rules?: Rules;
  readonly batSeed?: string;
  /** As `planClues` takes them. */
  readonly clues?: Record<string, string>;
}

/** Unless changed: strength 5, defense 1, health 20, speed 1, and it always strikes. */
export function foe(changes: Partial<Foe> = {}): Foe {
  return { ...creature('Orc', [5, 1, 20, 1], 'strike'), ...changes };
}

/**
 * Builds a scenario from a drawing, with `-` and `|` as passages between cells:
 *
 *     @-o-P     @ the player    2 a second player    R the computer rival
 *     |   |     o empty room    + tunnel             any other small letter: a foe
 *     +-B-W     P pit   B bats   W Wumpus   Q bats over a pit   X bats over the Wumpus
 *
 * A passage that leaves the last column or row wraps round to the first.
 */
export function drawScenario(
  drawing: string,
  { foes = {}, hero, rules, batSeed = 'bats', clues }: MapOptions = {},
): Scenario {
  const lines = unindent(drawing);
  const rows = Math.ceil(lines.length / 2);
  const cols = Math.ceil(lines[0].length / 2);
  const wrap = lines.length === 2 * rows || lines.some((line) => line.length === 2 * cols);
  const cave = { rows, cols, wrap, cells: new Uint8Array(rows * cols) };
  const hazards = new Uint8Array(rows * cols);
  const occupants = new Uint8Array(rows * cols);
  const heroes: HeroSetup[] = [];

  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const cell = cellAt(cave, row, col);
      const letter = lines[2 * row][2 * col];
      const open = (dir) => {
        cave.cells[cell] |= 1 << dir;
        cave.cells[neighbour(cave, cell, dir)] |= 1 << opposite(dir);
      };
      if (lines[2 * row][2 * col + 1] === '-') open(EAST);
      if (lines[2 * row + 1]?.[2 * col] === '|') open(SOUTH);
      if (letter !== '+') cave.cells[cell] |= ROOM;
      hazards[cell] = HAZARD_LETTERS[letter] ?? 0;
      occupants[cell] = Object.keys(foes).indexOf(letter) + 1;
      if ('@2R'.includes(letter)) {
        heroes[letter === '@' ? 0 : 1] = { ...HERO, start: cell, computer: letter === 'R', ...hero };
      } else if (!'o+'.includes(letter) && !hazards[cell] && !occupants[cell]) {
        throw new Error(`Nothing is drawn as "${letter}"`);
      }
    }
  }
  const fault = caveFault(cave);
  if (fault) throw new Error(`In this drawing ${fault}`);
  const foeList = Object.values(foes);
  rules ??= foeList.length > 0 ? QUEST : HUNT;
  return {
    cave,
    hazards,
    occupants,
    foes: foeList,
    heroes,
    rules,
    batSeed,
    fair: false,
    ...(clues && { clues: planClues(cave, clues) }),
  };
}

function unindent(drawing: string): string[] {
  const lines = drawing.split('\n').filter((line) => line.trim());
  const margin = lines[0].search(/\S/);
  return lines.map((line) => line.slice(margin).trimEnd());
}
