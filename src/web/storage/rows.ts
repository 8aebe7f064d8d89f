import * as v from 'valibot';
import { MODE_IDS } from '../../modes/modes.ts';

const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));

const DAILY_TRY = v.nullable(v.object({ day: v.string(), practice: v.boolean() }));
export type DailyTry = v.InferOutput<typeof DAILY_TRY>;

/** What Continue shows without opening the game. */
export const SUMMARY = v.object({
  id: v.string(),
  mode: v.picklist(MODE_IDS),
  seed: v.string(),
  hero: v.object({ name: v.string(), kind: v.string() }),
  turns: COUNT,
  played: v.number(),
  state: v.picklist(['playing', 'finished', 'damaged']),
  daily: DAILY_TRY,
  /** These came with floors, so earlier rows lack them. */
  level: v.optional(v.string()),
  floor: v.optional(v.object({ number: COUNT, biome: v.string(), pitsLeft: COUNT })),
  run: v.optional(v.object({ floors: COUNT, health: COUNT })),
});
export type Summary = v.InferOutput<typeof SUMMARY>;

const ENDING = {
  /** With undo, one game can end several times. */
  game: v.string(),
  mode: v.picklist(MODE_IDS),
  seed: v.string(),
  status: v.picklist(['won', 'lost', 'draw']),
  turns: COUNT,
  health: COUNT,
  assisted: v.boolean(),
  ended: v.number(),
  daily: DAILY_TRY,
  /** Of a run. `floor` is the one on which it ended. */
  score: v.optional(COUNT),
  hero: v.optional(v.string()),
  rank: v.optional(COUNT),
  floor: v.optional(COUNT),
  /** Those won. Absent where the run had no hoard. */
  crowns: v.optional(COUNT),
  /** The run was resigned only once no way on was left. */
  noWayOn: v.optional(v.boolean()),
  /** Of a trial. */
  perfect: v.optional(v.boolean()),
  slips: v.optional(COUNT),
};

/** Format 1 kept the words that were shown, such as `Bout 3`, where format 2 keeps ids. */
export const RESULT = v.union([
  v.object({ ...ENDING, level: v.string(), outcome: v.string() }),
  v.object({
    ...ENDING,
    level: v.pipe(
      v.string(),
      v.transform((label) => label.toLowerCase().replace('×', 'x').replace(' ', '-')),
    ),
    title: v.string(),
  }),
]);
export type GameResult = v.InferOutput<typeof RESULT>;
