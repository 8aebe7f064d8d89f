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
