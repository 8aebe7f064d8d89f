import * as v from 'valibot';
import { MARKS, Match, type MatchRecord } from '../play/match.ts';
import type { Played } from '../play/played.ts';
import { quote } from '../settings/quote.ts';
import { holdsMoreThan, readActions, unknownLetter, writeActions } from './actions.ts';
import { isTooBulky } from './bulk.ts';
import { floorSizeFault } from './floor-faults.ts';
import { packScenario, unpackScenario } from './floors.ts';
import { damaged, type Refused, unknownRule } from './refusals.ts';
import { findingFault } from './scenario-faults.ts';
import { FORMAT, HEADER, type Save, VERSION } from './schema.ts';
import { atOnce, type Steps } from './steps.ts';
import { FILES, readVersion } from './versions.ts';

export type Loaded = { match: Match } | Refused;

export const MOST_SAVE_BYTES = 64 * 1024 * 1024;
export const MOST_ACTIONS = 2_000_000;
const ACTIONS_IN_A_STEP = 100;

export const TOO_LARGE = 'This saved game is larger than the limit of 64 MB.';
const TOO_LONG = 'This saved game is longer than the limit of 2,000,000 actions.';
const TOO_BULKY = 'This is not a saved game of Wyrmhollow: it holds more than any game can.';
const FOREIGN = 'This is not a saved game of Wyrmhollow.';

export function writeSave({ settings, scenario, actions, undos, hints, marks }: MatchRecord): string {
  const marked: Save['marks'] = { deadly: [], doubtful: [], safe: [] };
  for (const [room, mark] of marks) {
    marked[mark] ??= [];
    marked[mark].push(room);
  }
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    settings,
    scenario: packScenario(scenario),
    actions: writeActions(actions),
    undos,
    hints,
    marks: marked,
  });
}

export function readSave(bytes: Uint8Array): Loaded {
  return atOnce(readingSave(bytes));
}

/** Trusts nothing in the bytes. Where the record stops on the rival's turn, the rival replies. */
export function* readingSave(bytes: Uint8Array): Steps<Loaded> {
  if (bytes.length > MOST_SAVE_BYTES) return { error: TOO_LARGE };
  if (isTooBulky(bytes)) return { error: TOO_BULKY };
  yield;
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    return { error: 'This is not a saved game, or it is cut short: it is not complete JSON in UTF-8.' };
  }
  if (!v.is(HEADER, json)) return { error: FOREIGN };
  const read = readVersion(FILES, json.version, json);
  return 'error' in read ? read : yield* restore(read.record);
}

export function readStoredActions(letters: string): Played[] | Refused {
  if (holdsMoreThan(letters, MOST_ACTIONS)) return { error: TOO_LONG };
  const actions = readActions(letters);
  if (actions) return actions;
  const letter = unknownLetter(letters);
  return letter ? unknownRule(`the action ${quote(letter)}`) : damaged('an action is of no known kind');
}

/** Gives the place of the first action that is refused, or -1. */
export function* replaying(match: Match, actions: readonly Played[]): Steps<number> {
  for (let place = 0; place < actions.length; place++) {
    if (place % ACTIONS_IN_A_STEP === 0) yield;
    if ('refusal' in match.step(actions[place])) return place;
  }
  return -1;
}

function* restore(save: Save): Steps<Loaded> {
  yield;
  const actions = readStoredActions(save.actions);
  if ('error' in actions) return actions;
  const { floors, run } = save.scenario;
  if (floors.length > 1 && !run) return unknownRule('more than one of scenario.floors');
  // Many maps of a million cells would fill the memory before any was checked.
  const tooLarge = run && floors.map(({ cave }) => floorSizeFault(cave)).find(Boolean);
  if (tooLarge) return damaged(tooLarge);
  const scenario = yield* unpackScenario(save.scenario);
  if (!scenario) return damaged('the map of the cave cannot be read');
  const fault = yield* findingFault(save.settings, scenario);
  if (fault) return damaged(fault);

  yield;
  const match = new Match(save.settings, scenario);
  const refused = yield* replaying(match, actions);
  if (refused >= 0) return damaged(`action ${refused + 1} is against the rules`);
  for (const mark of MARKS) {
    for (const room of save.marks[mark] ?? []) {
      if (room >= match.view.cells.length) return damaged('a mark lies outside the cave');
      match.marks.set(room, mark);
    }
  }
  match.letRivalPlay();
  match.undos = save.undos;
  match.hints = save.hints;
  yield;
  return { match };
}
