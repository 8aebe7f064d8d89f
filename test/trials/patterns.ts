// The pattern that each fixed trial turns on, as a test of the independent grader's steps.
import { type Level, PIT, WUMPUS } from '../../src/core/rules/scenario.ts';
import { type GradedClue, type GradedStep, roomsCounted } from '../balance/floor-grader.ts';

export type Pattern = (step: GradedStep, level: Level) => boolean;

const all =
  (...patterns: Pattern[]): Pattern =>
  (step, level) =>
    patterns.every((pattern) => pattern(step, level));
const uses =
  (kind: string): Pattern =>
  ({ clues }) =>
    clues.some((clue) => clue.kind.endsWith(kind));
const isWithin = (part: GradedClue, whole: GradedClue) => part.open.every((room) => whole.open.includes(room));
const offset = ({ cave: { cols } }: Level, from: number, to: number) => [
  Math.abs(Math.floor(from / cols) - Math.floor(to / cols)),
  Math.abs((from % cols) - (to % cols)),
];
const distance = (level: Level, from: number, to: number) => offset(level, from, to).reduce((a, b) => a + b);
const pitsOf = ({ hazards }: Level) => [...hazards.keys()].filter((room) => hazards[room] & PIT);

const ofPits: Pattern = ({ hazard }) => hazard === PIT;
const ofWumpus: Pattern = ({ hazard }) => hazard === WUMPUS;
const findsHazard: Pattern = ({ holds }) => holds.length > 0;
const onlyClears: Pattern = ({ holds }) => holds.length === 0;
const withTotal = all(ofPits, uses('total'));
const noTotal: Pattern = (step, level) => !withTotal(step, level);
const counted = all(ofPits, ({ grade, clues }) => grade === 1 && clues.length === 1);
const compared = all(ofPits, ({ grade }) => grade === 2);
const chained = all(ofPits, ({ grade }) => grade === 3);
const nested = all(compared, noTotal, ({ clues: [a, b] }) => isWithin(a, b) || isWithin(b, a));
const overlapping = all(compared, ({ clues: [a, b] }) => !isWithin(a, b) && !isWithin(b, a));

/** One clue of the three, and the other two, meet this. */
const split =
  (fits: (one: GradedClue, pair: GradedClue[], rooms: number[]) => boolean): Pattern =>
  ({ clues }) =>
    clues.some((one) => {
      const pair = clues.filter((clue) => clue !== one);
      const rooms = pair.flatMap(({ open }) => open);
      return fits(one, pair, rooms);
    });
const twoFillOne = split(
  (one, [a, b], rooms) =>
    new Set(rooms).size === rooms.length &&
    a.left + b.left - one.left === rooms.filter((room) => !one.open.includes(room)).length,
);
const twoLimitOne = split(
  (one, [a, b], rooms) => one.left - a.left - b.left === one.open.filter((room) => !rooms.includes(room)).length,
);
const supposed = all(chained, (step, level) => !twoFillOne(step, level) && !twoLimitOne(step, level));

const settlesAt =
  (fits: (down: number, across: number) => boolean): Pattern =>
  ({ clues: [{ at }], clear, holds }, level) =>
    at !== null && [...clear, ...holds].some((room) => fits(...(offset(level, at, room) as [number, number])));
const inLine: Pattern = ({ clues: [a, b] }, level) => offset(level, a.at, b.at).includes(0);
/** A pit lies where the clue would count it, but for a wall or rock. */
const ignoresPit =
  (seemsCounted: (clue: GradedClue, down: number, across: number) => boolean): Pattern =>
  ({ clues: [clue] }, level) =>
    clue.at !== null &&
    pitsOf(level).some(
      (pit) =>
        seemsCounted(clue, ...(offset(level, clue.at, pit) as [number, number])) &&
        !roomsCounted(level.cave, clue.kind, clue.at).includes(pit),
    );

const liesAcrossPits: Pattern = ({ clues: [{ at, left }] }, level) => {
  if (left === 0) return false;
  const lair = level.hazards.indexOf(WUMPUS);
  const [near, far] = [at, lair].map((room) => roomsCounted(level.cave, 'draft', room));
  return !near.includes(lair) && near.every((via) => !far.includes(via) || level.hazards[via] & PIT);
};

/** In the order of the trials. */
export const PATTERNS: Pattern[] = [
  all(counted, findsHazard),
  all(counted, noTotal, onlyClears),
  all(
    counted,
    ignoresPit((_, down, across) => down + across === 1),
  ),
  all(counted, withTotal, onlyClears),
  all(nested, onlyClears),

  all(
    counted,
    settlesAt((down, across) => down === 1 && across === 1),
  ),
  all(nested, findsHazard),
  all(overlapping, ({ clues: [a, b] }) => a.left * b.left === 2),
  all(overlapping, ({ clues: [a, b] }) => Math.abs(a.left - b.left) >= 2),
  all(compared, ({ clues }, { floor }) => clues.some(({ at }) => floor.carved.includes(at))),

  all(
    counted,
    uses('gale'),
    settlesAt((down, across) => down + across >= 3),
  ),
  all(
    counted,
    uses('gale'),
    ignoresPit(({ kind }, down, across) => (kind === 'row-gale' ? down : across) === 0),
  ),
  all(nested, uses('gale'), uses('draft'), onlyClears),
  all(overlapping, uses('gale'), uses('draft')),
  all(compared, withTotal, uses('gale'), onlyClears),

  all(counted, uses('pool')),
  all(nested, uses('pool'), onlyClears),
  all(nested, uses('pool'), findsHazard),
  all(compared, withTotal, uses('pool'), findsHazard),
  all(chained, noTotal, uses('pool'), twoFillOne, onlyClears),

  all(counted, ({ clues: [{ at }], clear, holds }, level) =>
    [...clear, ...holds].some(
      (room) => at !== null && distance(level, at, room) === 2 && !level.cave.cells[(at + room) / 2],
    ),
  ),
  all(compared, noTotal, inLine),
  all(compared, noTotal, (step, level) => !inLine(step, level)),
  all(chained, noTotal, twoLimitOne, findsHazard),
  all(supposed, noTotal),

  all(ofWumpus, uses('reek'), findsHazard),
  all(ofWumpus, uses('reek'), uses('total')),
  all(ofWumpus, uses('reek'), liesAcrossPits),
  all(ofPits, ({ clues }) => clues.length === 0),
  all(chained, withTotal, twoFillOne),
];

/** The general ways of reasoning, by the number of the trial that first teaches each. */
const TAUGHT: Record<number, Pattern> = {
  2: PATTERNS[1],
  4: withTotal,
  5: compared,
  7: PATTERNS[6],
  8: overlapping,
  15: all(compared, withTotal),
  19: all(compared, withTotal, findsHazard),
  20: chained,
  24: all(chained, (step, level) => !twoFillOne(step, level)),
  25: supposed,
  27: PATTERNS[26],
  30: all(chained, withTotal),
};

/** The steps that a player who has come to this trial, in order, has yet to be taught. */
export function untaughtAt(trial: number): Pattern {
  const later = Object.entries(TAUGHT).filter(([first]) => Number(first) > trial);
  return (step, level) => later.some(([, pattern]) => pattern(step, level));
}
