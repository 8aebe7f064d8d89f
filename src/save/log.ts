import * as v from 'valibot';
import { MARKS, type Mark, type Match } from '../play/match.ts';
import { readActions, writeActions } from './actions.ts';
import { type Loaded, readSave, STORED_MARKS } from './file.ts';

const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));

/** One write of a game's log. The first also holds the game file as it stood then. */
const ENTRY = v.object({
  file: v.optional(v.string()),
  /** How many of the earlier actions still stand. */
  kept: COUNT,
  actions: v.string(),
  undos: COUNT,
  hints: COUNT,
  /** Those that changed; null where one was removed. */
  marks: v.optional(v.array(v.tuple([COUNT, v.nullable(v.picklist(['danger', 'maybe', 'safe']))]))),
});
export type Entry = v.InferOutput<typeof ENTRY>;

/** What has changed since the log held `kept` of the match's actions. The first entry of a log needs the `file`. */
export function writeEntry(match: Match, kept: number, changedMarks: readonly number[], file?: string): Entry {
  const { actions, undos, hints, marks } = match;
  const entry: Entry = { kept, actions: writeActions(actions.slice(kept)), undos, hints };
  if (file !== undefined) entry.file = file;
  if (changedMarks.length > 0) {
    entry.marks = changedMarks.map((room) => [room, marks.has(room) ? STORED_MARKS[marks.get(room) as Mark] : null]);
  }
  return entry;
}

export function readLog(log: unknown[]): Loaded {
  const damaged = { error: 'This saved game is damaged: its list of actions cannot be read.' };
  if (!v.is(v.array(ENTRY), log) || log.length === 0) return damaged;
  const loaded = readSave(new TextEncoder().encode(log[0].file));
  if ('error' in loaded) return loaded;
  const { match } = loaded;
  for (const entry of log) {
    while (match.actions.length > entry.kept) match.stepBack();
    const actions = readActions(entry.actions);
    if (!actions || match.actions.length < entry.kept) return damaged;
    if (actions.some((action) => 'refusal' in match.step(action))) return damaged;
    match.undos = entry.undos;
    match.hints = entry.hints;
    for (const [room, mark] of entry.marks ?? []) {
      if (mark) match.marks.set(room, MARKS.find((name) => STORED_MARKS[name] === mark) as Mark);
      else match.marks.delete(room);
    }
  }
  return loaded;
}
