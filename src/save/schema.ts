import * as v from 'valibot';
import { BATTLE_ACTIONS } from '../core/rules/actions.ts';
import { FOE_MOVES, PRIZE_KINDS, RELICS } from '../core/rules/scenario.ts';
import { HIGHEST_STAT, LONGEST_NAME, LONGEST_SIDE } from '../settings/fields.ts';

export const FORMAT = 'wyrmhollow';
export const VERSION = 1;

const MOST_CELLS = LONGEST_SIDE ** 2;

function whole(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

function text(longest: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(longest));
}

function list<T>(item: v.GenericSchema<T>, min: number, max: number): v.GenericSchema<T[]> {
  return v.pipe(v.array(item), v.minLength(min), v.maxLength(max));
}

const stat = whole(0, HIGHEST_STAT);
const cell = whole(0, MOST_CELLS - 1);
const count = whole(0, Number.MAX_SAFE_INTEGER);
/** Even bytes that do not compress take less than two characters each. */
const layer = text(2 * MOST_CELLS);

const figures = {
  // A character may take two code units.
  name: v.pipe(text(2 * LONGEST_NAME), v.nonEmpty()),
  kind: v.pipe(text(LONGEST_NAME), v.regex(/^[a-z-]+$/)),
  strength: stat,
  defense: stat,
  health: whole(1, HIGHEST_STAT),
  speed: stat,
};

const prize = v.nullable(v.object({ kind: v.picklist(PRIZE_KINDS), amount: whole(0, 99), upTo: v.optional(stat) }));

const foe = v.object({
  ...figures,
  pattern: list(v.picklist(FOE_MOVES), 1, 8),
  prize,
  demands: list(v.picklist(RELICS), 0, RELICS.length),
  victory: v.nullable(v.picklist(['slew-dragon', 'won-duel'])),
});

const hero = v.object({ ...figures, start: cell, potions: whole(0, 9), arrows: whole(0, 199), computer: v.boolean() });

const scenario = v.object({
  cave: v.object({ rows: whole(1, LONGEST_SIDE), cols: whole(1, LONGEST_SIDE), wrap: v.boolean(), cells: layer }),
  hazards: layer,
  occupants: layer,
  foes: list(foe, 0, 64),
  heroes: list(hero, 1, 2),
  rules: v.object({
    blows: v.picklist(['by-speed', 'traded']),
    battleActions: list(v.picklist(BATTLE_ACTIONS), 0, BATTLE_ACTIONS.length),
    losesWithoutArrows: v.boolean(),
    wumpusPrize: prize,
  }),
  batSeed: text(1000),
  fair: v.boolean(),
});

const marked = list(cell, 0, MOST_CELLS);

/** What every version of the format begins with. */
export const HEADER = v.object({ format: v.literal(FORMAT), version: whole(1, Number.MAX_SAFE_INTEGER) });

export const SAVE = v.object({
  ...HEADER.entries,
  settings: v.objectWithRest({ mode: text(1000), seed: text(1000) }, v.union([text(1000), v.number(), v.boolean()])),
  scenario,
  actions: v.string(),
  undos: count,
  hints: count,
  marks: v.object({ danger: marked, maybe: marked, safe: marked }),
});

export type Save = v.InferOutput<typeof SAVE>;
