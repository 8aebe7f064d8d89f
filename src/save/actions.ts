import type { Action, ActionType } from '../core/rules/actions.ts';
import { EVERY_ACTION } from '../play/played.ts';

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

const ACTIONS = new Map(EVERY_ACTION.map((action) => [codeOf(action), action]));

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
