import * as v from 'valibot';
import type { Scenario } from '../core/rules/scenario.ts';
import { resolveSettings } from '../modes/resolve.ts';
import { MARKS, Match, type MatchRecord } from '../play/match.ts';
import { quote } from '../settings/quote.ts';
import { holdsMoreThan, readActions, writeActions } from './actions.ts';
import { pack, unpack } from './packing.ts';
import { scenarioFault } from './scenario-faults.ts';
import { FORMAT, HEADER, SAVE, type Save, VERSION } from './schema.ts';

export type Loaded = { match: Match } | { error: string };

export const MOST_SAVE_BYTES = 64 * 1024 * 1024;
export const MOST_ACTIONS = 2_000_000;
/** Lists, objects and fields. A save with every foe that the format allows has about 1,200. */
const MOST_PARTS = 100_000;

export const STORED_MARKS = { deadly: 'danger', doubtful: 'maybe', safe: 'safe' } as const;

export const TOO_LARGE = 'This saved game is larger than the limit of 64 MB.';
const FOREIGN = 'This is not a saved game of Wyrmhollow.';
const TOO_LONG = 'This saved game is longer than the limit of 2,000,000 actions.';

export function writeSave({ settings, scenario, actions, undos, hints, marks }: MatchRecord): string {
  const { cave, hazards, occupants } = scenario;
  const marked: Save['marks'] = { danger: [], maybe: [], safe: [] };
  for (const [room, mark] of marks) marked[STORED_MARKS[mark]].push(room);
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    settings,
    scenario: {
      ...scenario,
      cave: { rows: cave.rows, cols: cave.cols, wrap: cave.wrap, cells: pack(cave.cells) },
      hazards: pack(hazards),
      occupants: pack(occupants),
    },
    actions: writeActions(actions),
    undos,
    hints,
    marks: marked,
  });
}

/** Trusts nothing in the bytes. Where the record stops on the rival's turn, the rival replies. */
export function readSave(bytes: Uint8Array): Loaded {
  if (bytes.length > MOST_SAVE_BYTES) return { error: TOO_LARGE };
  if (hasTooManyParts(bytes)) return { error: FOREIGN };
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    return { error: 'This is not a saved game, or it is cut short: it is not complete JSON in UTF-8.' };
  }
  if (!v.is(HEADER, json)) return { error: FOREIGN };
  if (json.version > VERSION) {
    return { error: `This game was saved in format ${json.version}, by a newer Wyrmhollow. Update to open it.` };
  }
  const parsed = v.safeParse(SAVE, json, { abortEarly: true });
  if (!parsed.success) return damaged(`${quote(v.getDotPath(parsed.issues[0]) ?? '')} is missing or not allowed`);
  return holdsMoreThan(parsed.output.actions, MOST_ACTIONS) ? { error: TOO_LONG } : restore(parsed.output);
}

/** Parsing megabytes of empty objects would take seconds and gigabytes. */
function hasTooManyParts(bytes: Uint8Array): boolean {
  const [list, object, field] = new TextEncoder().encode('[{:');
  let parts = 0;
  for (let index = 0; index < bytes.length && parts <= MOST_PARTS; index++) {
    if (bytes[index] === list || bytes[index] === object || bytes[index] === field) parts++;
  }
  return parts > MOST_PARTS;
}

function damaged(cause: string): Loaded {
  return { error: `This saved game is damaged: ${cause.replace(/\.$/, '')}.` };
}

function restore(save: Save): Loaded {
  const { settings, problems } = resolveSettings(save.settings);
  if (problems.length > 0) return damaged(problems[0].message);
  const scenario = unpackScenario(save.scenario);
  if (!scenario) return damaged('the map of the cave cannot be read');
  const fault = scenarioFault(settings, scenario);
  if (fault) return damaged(fault);
  const actions = readActions(save.actions);
  if (!actions) return damaged('an action is of no known kind');

  const match = new Match(settings, scenario);
  for (const mark of MARKS) {
    for (const room of save.marks[STORED_MARKS[mark]]) {
      if (room >= scenario.cave.cells.length) return damaged('a mark lies outside the cave');
      match.marks.set(room, mark);
    }
  }
  const refused = actions.findIndex((action) => 'refusal' in match.step(action));
  if (refused >= 0) return damaged(`action ${refused + 1} is against the rules`);
  match.letRivalPlay();
  match.undos = save.undos;
  match.hints = save.hints;
  return { match };
}

function unpackScenario(stored: Save['scenario']): Scenario | null {
  const size = stored.cave.rows * stored.cave.cols;
  const layers = [stored.cave.cells, stored.hazards, stored.occupants].map((layer) => unpack(layer, size));
  if (!layers.every((layer): layer is Uint8Array => typeof layer !== 'string' && layer.length === size)) return null;
  const [cells, hazards, occupants] = layers;
  return { ...stored, cave: { ...stored.cave, cells }, hazards, occupants };
}
