import { creature, HEROES } from '../content/bestiary.ts';
import { EAST, ROOM } from '../core/cave/grid.ts';
import { type Action, type BattleActionType, TACTICS } from '../core/rules/actions.ts';
import { BATS, type Foe, PIT, type Scenario, WUMPUS } from '../core/rules/scenario.ts';
import { findRoute } from '../core/view/routes.ts';
import { heroOnTurn, isVisited } from '../core/view/view.ts';
import { resolveSettings } from '../modes/resolve.ts';
import { type Mark, Match } from './match.ts';
import { sharedAction } from './played.ts';
import { movesOf, roomAfter, travel } from './travel.ts';

/**
 * Each cell's exits, in capitals for a room.
 *
 *  start ─ o ─ o ─ o ──┐
 *    │     │   │   │   A ─ pit        Goblin
 *    o ── pit  o   │   │    │           │
 *              │   │   o ── B ── o ── Wumpus
 *            bats  └────────┘
 */
const EXITS = ['ES ESW ESW ESW sw . . .', 'NE NW NS ns NES SW . S', '. . N ns NE NESW EW NW', '. . . ne ew nw . .'];
const COLS = 8;
const at = (row: number, col: number): number => row * COLS + col;

function cellOf(exits: string): number {
  const bits = [...'nesw'].reduce(
    (cell, dir, bit) => (exits.toLowerCase().includes(dir) ? cell | (1 << bit) : cell),
    0,
  );
  return /[NESW]/.test(exits) ? bits | ROOM : bits;
}

function layer(contents: Record<number, number>): Uint8Array {
  return Uint8Array.from({ length: EXITS.length * COLS }, (_, cell) => contents[cell] ?? 0);
}

const GOBLIN: Foe = { ...creature('Goblin', [6, 1, 18, 1], 'wind-up', 'heavy', 'strike'), victory: 'won-duel' };

const SCENARIO: Scenario = {
  cave: { rows: EXITS.length, cols: COLS, wrap: false, cells: Uint8Array.from(EXITS.join(' ').split(' '), cellOf) },
  hazards: layer({ [at(1, 1)]: PIT, [at(1, 5)]: PIT, [at(2, 2)]: BATS, [at(2, 7)]: WUMPUS }),
  occupants: layer({ [at(1, 7)]: 1 }),
  foes: [GOBLIN],
  heroes: [{ ...HEROES.knight, kind: 'knight', start: 0, arrows: 3, computer: false }],
  rules: {
    blows: 'by-speed',
    battleActions: TACTICS,
    losesWithoutArrows: false,
    wumpusPrize: { kind: 'trophy', amount: 2 },
  },
  batSeed: 'lesson',
  fair: true,
};

/** A step is to reach `room`, to `mark` it, or to play an `action`. */
export interface LessonStep {
  readonly room?: number;
  readonly mark?: Mark;
  readonly action?: Action;
  /** The rooms whose clues are lettered and tinted, as in a hint. */
  readonly lettered?: readonly number[];
  isDone(match: Match): boolean;
}

function reach(room: number, ...lettered: number[]): LessonStep {
  return { room, lettered, isDone: ({ view }) => isVisited(view, room) };
}

function mark(room: number, mark: Mark): LessonStep {
  return { room, mark, isDone: ({ marks }) => marks.get(room) === mark };
}

function fight(type: BattleActionType, round: number): LessonStep {
  return { action: { type }, isDone: ({ view }) => (view.battle?.round ?? Infinity) > round };
}

export const LESSON_STEPS = {
  still: reach(at(1, 0)),
  draft: mark(at(1, 1), 'deadly'),
  walk: reach(at(0, 1)),
  counted: reach(at(0, 2), at(0, 1)),
  aside: reach(at(1, 2)),
  wings: mark(at(2, 2), 'bats'),
  onward: reach(at(0, 3)),
  tunnel: reach(at(1, 4)),
  unsure: reach(at(2, 5), at(1, 4)),
  compared: reach(at(2, 6), at(1, 4), at(2, 5)),
  stench: {
    room: at(2, 7),
    action: { type: 'shoot', dir: EAST, distance: 1 },
    isDone: ({ view }) => view.wumpus === 'dead',
  },
  prize: reach(at(2, 7)),
  foe: reach(at(1, 7)),
  windUp: fight('hit', 0),
  heavy: fight('guard', 1),
  stunned: fight('hit', 2),
  finish: fight('hit', 3),
} satisfies Record<string, LessonStep>;

export type LessonStepName = keyof typeof LESSON_STEPS;
export const LESSON = Object.keys(LESSON_STEPS) as LessonStepName[];

/** The step that is due, which is worked out from the match, so that undo goes back a step too. */
export function stepDue(match: Match): LessonStepName | undefined {
  return LESSON.find((name) => !LESSON_STEPS[name].isDone(match));
}

/** The actions that a step asks for: none where it asks for a mark. */
export function actionsFor({ view }: Match, { room, mark, action }: LessonStep): Action[] {
  if (action || mark) return action ? [action] : [];
  return movesOf(findRoute(view, heroOnTurn(view).at, (reached) => reached === room)?.moves ?? []);
}

/** On the way to a room, any walk through known ones will do. */
export function keepsToStep({ view }: Match, { room, mark, action }: LessonStep, actions: readonly Action[]): boolean {
  if (action) return actions.length === 1 && sharedAction(actions[0]) === sharedAction(action);
  const end = roomAfter(view, actions);
  return !mark && actions.every(({ type }) => type === 'move') && (end === room || isVisited(view, end));
}

/** The guided cave that opens a first Quest, with its first steps done. */
export function lessonMatch(stepsDone = 0): Match {
  const match = new Match(resolveSettings({ seed: 'first-steps', difficulty: 'easy' }).settings, SCENARIO);
  for (const name of LESSON.slice(0, stepsDone)) {
    const step: LessonStep = LESSON_STEPS[name];
    if (step.mark) match.marks.set(step.room as number, step.mark);
    travel(match, actionsFor(match, step));
  }
  return match;
}
