import { DIRECTIONS } from '../../core/cave/grid.ts';
import { LONGEST_SHOT } from '../../core/cave/passages.ts';
import type { Action, ActionType } from '../../core/rules/actions.ts';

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
};

function codeOf(action: Action): string {
  if (action.type === 'move') return MOVES[action.dir];
  return 'dir' in action ? AIMS[action.dir] + action.distance : LETTERS[action.type];
}

function everyAction(): Action[] {
  const actions = Object.keys(LETTERS).map((type) => ({ type }) as Action);
  for (const dir of DIRECTIONS) {
    actions.push({ type: 'move', dir });
    for (let distance = 1; distance <= LONGEST_SHOT; distance++) actions.push({ type: 'shoot', dir, distance });
  }
  return actions;
}

/** Shared objects, so that a long game costs one reference for each action. */
const ACTIONS = new Map(everyAction().map((action) => [codeOf(action), action]));

export function sharedAction(action: Action): Action {
  return ACTIONS.get(codeOf(action)) as Action;
}

/** The codes of two lists, joined, are the code of the joined list. */
export function writeActions(actions: readonly Action[]): string {
  return actions.map(codeOf).join('');
}

export function readActions(text: string): Action[] | null {
  const actions: Action[] = [];
  for (let index = 0; index < text.length; index++) {
    const action = ACTIONS.get(text[index]) ?? ACTIONS.get(text[index] + text[++index]);
    if (!action) return null;
    actions.push(action);
  }
  return actions;
}

/** Whether a code holds more than `most` actions, without reading them. Only an aimed shot takes two characters. */
export function holdsMoreThan(text: string, most: number): boolean {
  return text.length > 2 * most || text.replace(/\d/g, '').length > most;
}
