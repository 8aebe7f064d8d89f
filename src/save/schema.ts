import * as v from 'valibot';
import { HERO_KINDS } from '../content/bestiary.ts';
import { BIOMES, SCENERIES } from '../content/biomes.ts';
import { BOUTS } from '../content/bouts.ts';
import { RANKS } from '../content/descent.ts';
import { DIFFICULTIES } from '../content/presets.ts';
import { BATTLE_ACTIONS } from '../core/rules/actions.ts';
import { HOOKS, TALLIES } from '../core/rules/powers.ts';
import { FOE_MOVES, PRIZE_KINDS, RELICS, ROLES, THING_KINDS } from '../core/rules/scenario.ts';
import { CLUE_KINDS, type ClueKind } from '../core/view/clues.ts';
import { MARKS } from '../play/match.ts';
import { MOST_OPTIONS } from '../play/played.ts';
import { CAVE, FOE, HERO, LAYER, MARKED, PRIZE, RULES } from './format-1.ts';
import { COUNT, list, text, whole } from './shapes.ts';

// The current format. Its names come from the game's own tables and its objects are strict, so a later release may add
// names and optional fields: this one then says which it does not know.

export const FORMAT = 'wyrmhollow';
export const VERSION = 2;

/** What every version of the format begins with. */
export const HEADER = v.object({ format: v.literal(FORMAT), version: whole(1, Number.MAX_SAFE_INTEGER) });

const seed = text(1000);
const grade = v.picklist([1, 2, 3]);
const grid = { seed, rows: COUNT, cols: COUNT };
const caveSettings = {
  ...grid,
  difficulty: v.picklist(DIFFICULTIES),
  ...v.entriesFromList(['wrap', 'tunnels', 'fair'], v.boolean()),
  ...v.entriesFromList(['walls', 'pits', 'bats', 'arrows'], COUNT),
  start: v.optional(text(1000)),
};

/**
 * Types, not ranges: settings tell how a game was made, and stay as they were whatever is allowed today. A setting that
 * a mode gains must be optional here, since its older games lack it.
 */
const settings = v.variant('mode', [
  v.strictObject({ mode: v.literal('quest'), ...caveSettings, monsters: COUNT, hero: v.picklist(HERO_KINDS) }),
  v.strictObject({ mode: v.literal('hunt'), ...caveSettings, rival: v.boolean(), players: COUNT }),
  v.strictObject({ mode: v.literal('slayer'), ...grid, health: COUNT }),
  v.strictObject({
    mode: v.literal('duel'),
    seed,
    bout: v.optional(v.picklist([...BOUTS.map((_, index) => index + 1), 'classic' as const])),
    ...v.entriesFromList(['hero', 'foe'], v.optional(text(1000))),
    potions: v.optional(COUNT),
  }),
  v.strictObject({
    mode: v.literal('trial'),
    seed,
    ...v.entriesFromList(['trial', 'size'], v.optional(whole(1, 9999))),
    biome: v.optional(v.picklist(BIOMES)),
    grade: v.optional(grade),
  }),
  v.strictObject({
    mode: v.literal('descent'),
    seed,
    hero: v.picklist(HERO_KINDS),
    rank: v.picklist(RANKS.map((_, rank) => rank)),
  }),
]);

/** More than there are, so that a longer list from a later release is read as far as the name that is new. */
const MOST_NAMES = 32;

const prize = v.strictObject({ ...PRIZE.entries, kind: v.picklist(PRIZE_KINDS) });

const small = whole(0, 99);
const named = { id: FOE.entries.kind, name: text(40), text: text(200) };

const effect = {
  hook: v.picklist(HOOKS),
  amount: whole(-99, 99),
  per: v.optional(v.picklist(TALLIES)),
  every: v.optional(whole(1, 99)),
  upTo: v.optional(small),
};
const power = v.strictObject({ ...named, effects: list(v.strictObject(effect), 0, 4) });

const foe = v.strictObject({
  ...FOE.entries,
  pattern: list(v.picklist(FOE_MOVES), 1, 8),
  prize: v.nullable(prize),
  demands: list(v.picklist(RELICS), 0, MOST_NAMES),
  role: v.optional(v.picklist(ROLES)),
  trait: v.optional(power),
  stake: v.optional(v.strictObject({ charm: power, focus: small, prize: v.optional(prize) })),
  wariness: v.optional(small),
  ransom: v.optional(prize),
  firm: v.optional(v.literal(true)),
  parts: v.optional(v.literal(true)),
});

const clueKinds = list(v.picklist(Object.keys(CLUE_KINDS) as ClueKind[]), 0, MOST_NAMES);

const floorPlan = v.strictObject({
  number: whole(1, 99),
  biome: v.picklist(SCENERIES),
  grade,
  start: small,
  carved: list(small, 0, 99),
  things: list(v.strictObject({ kind: v.picklist(THING_KINDS), room: small }), 0, 99),
  charms: list(power, 0, MOST_OPTIONS),
  doors: list(small, 0, MOST_OPTIONS),
  omen: v.optional(power),
  hoard: v.optional(list(v.strictObject({ boon: power, curse: power }), 1, MOST_OPTIONS)),
  crownsAtBraziers: v.optional(v.literal(true)),
});

const run = v.strictObject({
  skill: v.strictObject({ ...named, cost: whole(1, 99), might: whole(1, 9), guards: v.boolean(), pins: v.boolean() }),
  ...v.entriesFromList(['ropes', 'slipFocus', 'brazier'], small),
  floorFocus: v.optional(small),
  charms: list(power, 0, MOST_NAMES),
});

/** All that belongs to one map. */
const floor = v.strictObject({
  cave: v.strictObject({ ...CAVE.entries, pools: v.optional(LAYER) }),
  hazards: LAYER,
  occupants: LAYER,
  foes: list(foe, 0, 64),
  clues: v.optional(v.strictObject({ sets: list(clueKinds, 1, 256), setOf: LAYER })),
  floor: v.optional(floorPlan),
});

const scenario = v.strictObject({
  floors: list(floor, 1, MOST_NAMES),
  run: v.optional(run),
  heroes: list(v.strictObject(HERO.entries), 1, 2),
  rules: v.strictObject({
    ...RULES.entries,
    battleActions: list(v.picklist(BATTLE_ACTIONS), 0, MOST_NAMES),
    wumpusPrize: v.nullable(prize),
    showsLandmarks: v.optional(v.boolean()),
  }),
  batSeed: seed,
  fair: v.boolean(),
  depth: v.optional(v.strictObject({ stalls: COUNT, compared: COUNT })),
});

const progress = { actions: v.string(), undos: COUNT, hints: COUNT };

export const FILE = v.object({
  settings,
  scenario,
  ...progress,
  marks: v.strictObject(v.entriesFromList(MARKS, v.optional(MARKED))),
});
export type Save = v.InferOutput<typeof FILE>;

/** One write of a game's log. */
export const ENTRY = v.object({
  /** In the first entry, the game file as it stood then. */
  file: v.optional(v.string()),
  /** How many of the earlier actions still stand. */
  kept: COUNT,
  ...progress,
  /** Those that changed; null where one was removed. */
  marks: v.optional(list(v.tuple([COUNT, v.nullable(v.picklist(MARKS))]), 0, 100_000)),
});
