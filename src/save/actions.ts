import type { Action, ActionType } from '../core/rules/actions.ts';
import { EVERY_ACTION, type Played, sharedAction } from '../play/played.ts';

const MOVES = 'nesw';
const AIMS = 'NESW';
const LETTERS: Record<Exclude<ActionType, 'move'>, string> = {
  hit: 'h',
  guard: 'g',
  potion: 'p',
  shoot: 'a',
  run: 'r',
  wait: 'd',
  resign: 'q',
  skill: 'k',
  descend: 'v',
  trade: 't',
  enter: 'i',
  chart: 'c',
  choose: 'o',
  sneak: 'b',
  crown: 'u',
};
const SHOT_AT_ROOM = 'x';
/** Stands before an action that is undone together with the one before it. */
const CONTINUES = '+';

function lettersOf(action: Action): string {
  if (action.type === 'move') return MOVES[action.dir];
  if ('at' in action) {
    return (action.type === 'shoot' ? SHOT_AT_ROOM : LETTERS[action.type]) + `${action.at}`.padStart(2, '0');
  }
  if ('option' in action) return LETTERS[action.type] + action.option;
  return 'dir' in action ? AIMS[action.dir] + action.distance : LETTERS[action.type];
}

function codeOf(action: Played): string {
  return action.continues ? CONTINUES + lettersOf(action) : lettersOf(action);
}

const ACTIONS = new Map(
  EVERY_ACTION.flatMap((action) => [action, sharedAction({ ...action, continues: true })]).map((action) => [
    codeOf(action),
    action,
  ]),
);
const LONGEST_CODE = 4;

/** The codes of two lists, joined, are the code of the joined list. */
export function writeActions(actions: readonly Played[]): string {
  return actions.map(codeOf).join('');
}

export function readActions(text: string): Played[] | null {
  const actions: Played[] = [];
  let code = '';
  for (let index = 0; index < text.length && code.length < LONGEST_CODE; index++) {
    code += text[index];
    const action = ACTIONS.get(code);
    if (!action) continue;
    actions.push(action);
    code = '';
  }
  return code === '' ? actions : null;
}

/** Whether a code holds more than `most` actions, without reading them. Each action has one letter. */
export function holdsMoreThan(text: string, most: number): boolean {
  if (text.length > LONGEST_CODE * most) return true;
  return text.length > most && text.replace(/[\d+]/g, '').length > most;
}

const UNKNOWN_LETTER = new RegExp(`(?![${MOVES}${AIMS}${SHOT_AT_ROOM}${Object.values(LETTERS).join('')}])[a-zA-Z]`);

/** The first letter that stands for no action of this release. */
export function unknownLetter(text: string): string | undefined {
  return UNKNOWN_LETTER.exec(text)?.[0];
}
