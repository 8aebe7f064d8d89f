import * as v from 'valibot';
import { COUNT, cellList, list, text, whole } from './shapes.ts';

// Format 1 is frozen. Everything that it allows is spelled out here, so that no change to the game can alter it.

const stat = whole(0, 9999);
const side = whole(3, 1000);
const amount = whole(0, 1_000_001);
const potions = whole(0, 9);
const fighter = v.pipe(text(100), v.regex(/^(knight|barbarian|ranger|.+:\d+,\d+,\d+,\d+)$/s));

function settingsOf<Entries extends v.ObjectEntries>(mode: string, entries: Entries) {
  return v.objectWithRest({ mode: v.literal(mode), seed: text(1000), ...entries }, v.never());
}

const maze = {
  difficulty: v.picklist(['easy', 'normal', 'hard']),
  rows: side,
  cols: side,
  wrap: v.boolean(),
  walls: amount,
  tunnels: v.boolean(),
  fair: v.boolean(),
};
const hazards = { pits: amount, bats: amount };
const outset = { arrows: whole(1, 99), start: v.optional(text(1000)) };
const hero = v.picklist(['knight', 'barbarian', 'ranger']);

const settings = v.variant('mode', [
  settingsOf('quest', { ...maze, ...hazards, monsters: amount, ...outset, hero }),
  settingsOf('hunt', { ...maze, rival: v.boolean(), players: whole(1, 2), ...hazards, ...outset }),
  settingsOf('slayer', { rows: side, cols: side, health: whole(1, 9999) }),
  settingsOf('duel', {
    bout: v.optional(v.union([whole(1, 12), v.literal('classic')])),
    hero: v.optional(fighter),
    foe: v.optional(fighter),
    potions: v.optional(potions),
  }),
]);

const figures = {
  name: v.pipe(text(48), v.nonEmpty()),
  kind: v.pipe(text(24), v.regex(/^[a-z-]+$/)),
  strength: stat,
  defense: stat,
  health: whole(1, 9999),
  speed: stat,
};

export const PRIZE = v.object({
  kind: v.picklist(['sword', 'shield', 'trophy', 'strength', 'defense', 'speed', 'health', 'potion', 'arrows']),
  amount: whole(0, 99),
  upTo: v.optional(stat),
});

export const FOE = v.object({
  ...figures,
  pattern: list(v.picklist(['strike', 'heavy', 'wind-up', 'brace']), 1, 8),
  prize: v.nullable(PRIZE),
  demands: list(v.picklist(['sword', 'shield']), 0, 2),
  victory: v.nullable(v.picklist(['slew-dragon', 'won-duel'])),
});

export const HERO = v.object({
  ...figures,
  start: whole(0, 999_999),
  potions,
  arrows: whole(0, 199),
  computer: v.boolean(),
});

export const RULES = v.strictObject({
  blows: v.picklist(['by-speed', 'traded']),
  battleActions: list(v.picklist(['hit', 'guard', 'potion', 'shoot', 'run', 'wait']), 0, 6),
  losesWithoutArrows: v.boolean(),
  wumpusPrize: v.nullable(PRIZE),
});

/** Even bytes that do not compress take less than two characters each. */
export const LAYER = text(2_000_000);
export const CAVE = v.object({ rows: whole(1, 1000), cols: whole(1, 1000), wrap: v.boolean(), cells: LAYER });
export const MARKED = cellList(1_000_000);

const MARK_NAMES = { danger: 'deadly', maybe: 'doubtful', safe: 'safe' } as const;
const actions = v.pipe(v.string(), v.excludes('+'));

export const FILE_1 = v.object({
  settings,
  scenario: v.object({
    cave: CAVE,
    hazards: LAYER,
    occupants: LAYER,
    foes: list(FOE, 0, 64),
    heroes: list(HERO, 1, 2),
    rules: RULES,
    batSeed: text(1000),
    fair: v.boolean(),
  }),
  actions,
  undos: COUNT,
  hints: COUNT,
  marks: v.object({ danger: MARKED, maybe: MARKED, safe: MARKED }),
});

/** Gives the same game in format 2. */
export function upgradeFile1({ scenario, marks, ...rest }: v.InferOutput<typeof FILE_1>): object {
  const { cave, hazards, occupants, foes, ...shared } = scenario;
  return {
    ...rest,
    scenario: { floors: [{ cave, hazards, occupants, foes }], ...shared },
    marks: { deadly: marks.danger, doubtful: marks.maybe, safe: marks.safe },
  };
}

export const ENTRY_1 = v.object({
  file: v.optional(v.string()),
  kept: COUNT,
  actions,
  undos: COUNT,
  hints: COUNT,
  marks: v.optional(list(v.tuple([COUNT, v.nullable(v.picklist(['danger', 'maybe', 'safe']))]), 0, 100_000)),
});

/** Gives the same entry of a browser's log in format 2. */
export function upgradeEntry1({ marks, ...rest }: v.InferOutput<typeof ENTRY_1>): object {
  return { ...rest, marks: marks?.map(([room, mark]) => [room, mark && MARK_NAMES[mark]]) };
}
