// Grades a floor by trying every arrangement of hazards that fits the clues of a step. It imports no code, and works
// out each clue's rooms itself, so that it can check the solver and the generator.
import type { Level } from '../../src/core/rules/scenario.ts';

const [PIT, WUMPUS] = [1, 4];

export interface GradedClue {
  /** A kind of clue, or `total`. */
  readonly kind: string;
  readonly hazard: number;
  readonly at: number | null;
  /** Its rooms that are not settled, and how many of them hold the hazard. */
  readonly open: number[];
  readonly left: number;
}

export interface GradedStep {
  readonly grade: number;
  readonly hazard: number;
  /** None, where it rests on the Wumpus never living in a pit. */
  readonly clues: GradedClue[];
  readonly clear: number[];
  readonly holds: number[];
}

export interface GradeOptions {
  /** No step goes above this grade. */
  readonly highest?: number;
  /** Safe rooms that are never entered, so that they give no clue and no way on. */
  readonly unentered?: readonly number[];
  /** The total of pits is a clue like any other, is only counted by itself, or takes no part. */
  readonly total?: boolean | 'alone';
  readonly forbid?: (step: GradedStep) => boolean;
}

export interface FloorGrade {
  /** The grade of each stall, in order. */
  readonly stalls: number[];
  /** Every room was settled, and every safe one entered but for the `unentered`. */
  readonly settled: boolean;
  /** The lowest grade that settles the pits still in doubt after the last round. It opens no room, so is no stall. */
  readonly lastGrade: number;
  /** The rooms as they were entered, from the start. */
  readonly order: number[];
  /** Those of grade 0 included. `stalls` counts the stalls so far, with its own. */
  readonly rounds: { grade: number; stalls: number; rooms: number[]; steps: GradedStep[] }[];
}

/** The rooms that a clue of this kind counts. */
export function roomsCounted({ rows, cols, cells, pools }: Level['cave'], kind: string, at: number): number[] {
  const rooms = [...Array(rows * cols).keys()].filter((cell) => cells[cell] & 16);
  const down = (cell: number) => Math.abs(Math.floor(cell / cols) - Math.floor(at / cols));
  const across = (cell: number) => Math.abs((cell % cols) - (at % cols));
  const joined = (from: number, to: number) =>
    [-cols, 1, cols, -1].some((step, dir) => (cells[from] >> dir) & 1 && from + step === to);
  const hasNoRockBetween = (cell: number, step: number) => {
    for (let next = Math.min(cell, at); next < Math.max(cell, at); next += step) if (!cells[next]) return false;
    return true;
  };
  const around = (cell: number) => down(cell) <= 1 && across(cell) <= 1;
  const counts = {
    draft: (cell: number) => joined(at, cell),
    glimmer: around,
    hunger: around,
    'row-gale': (cell: number) => down(cell) === 0 && hasNoRockBetween(cell, 1),
    'column-gale': (cell: number) => across(cell) === 0 && hasNoRockBetween(cell, cols),
    echo: (cell: number) => down(cell) * across(cell) === 0 && down(cell) + across(cell) <= 2,
    reek: (cell: number) => joined(at, cell) || rooms.some((via) => joined(at, via) && joined(via, cell)),
    pool: (cell: number) => pools[cell] === pools[at],
  }[kind];
  return rooms.filter((cell) => (cell !== at || kind === 'pool') && counts(cell));
}

/**
 * What all arrangements that fit these clues agree on. Rooms counted by the same clues are alike, so an arrangement is
 * a number of hazards for each such group.
 */
export function agreedBy(clues: readonly Pick<GradedClue, 'open' | 'left'>[]): { clear: number[]; holds: number[] } {
  const byClues = new Map<string, number[]>();
  for (const room of new Set(clues.flatMap(({ open }) => open))) {
    const name = clues.map(({ open }) => Number(open.includes(room))).join('');
    byClues.set(name, [...(byClues.get(name) ?? []), room]);
  }
  const groups = [...byClues];
  const fitting: number[][] = [];
  const arrange = (held: number[], lefts: number[]) => {
    if (lefts.some((left) => left < 0)) return;
    if (held.length === groups.length) {
      if (lefts.every((left) => left === 0)) fitting.push(held);
      return;
    }
    const [name, rooms] = groups[held.length];
    for (let amount = 0; amount <= rooms.length; amount++) {
      arrange(
        [...held, amount],
        lefts.map((left, clue) => left - amount * Number(name[clue])),
      );
    }
  };
  arrange(
    [],
    clues.map(({ left }) => left),
  );
  if (fitting.length === 0) throw new Error('No arrangement fits the clues');
  const always = (share: number) =>
    groups.flatMap(([, rooms], group) => (fitting.every((held) => held[group] === share * rooms.length) ? rooms : []));
  return { clear: always(0), holds: always(1) };
}

/** Every set of so many clues that are joined by shared unsettled rooms. */
export function* joinedSets<Clue extends Pick<GradedClue, 'open'>>(clues: Clue[], size: number): Generator<Clue[]> {
  const share = clues.map((one) => clues.map((other) => Number(one.open.some((room) => other.open.includes(room)))));
  for (let a = 0; a < clues.length; a++) {
    if (size === 1) yield [clues[a]];
    for (let b = 0; b < a; b++) {
      if (size === 2 && share[a][b]) yield [clues[b], clues[a]];
      for (let c = 0; c < b && size === 3; c++) {
        if (share[a][b] + share[a][c] + share[b][c] >= 2) yield [clues[c], clues[b], clues[a]];
      }
    }
  }
}

/** Plays in rounds. Monsters count as beaten once reached, and the Wumpus as shot once located. */
export function gradeFloor(level: Level, options: GradeOptions = {}): FloorGrade {
  const { highest = 3, unentered = [], total = true, forbid = () => false } = options;
  const { cave, hazards, occupants, floor, clues: plan } = level;
  const rooms = [...hazards.keys()].filter((cell) => cave.cells[cell] & 16);
  const hazardsHere = [PIT, WUMPUS].filter((hazard) => rooms.some((room) => hazards[room] & hazard));
  const known = { [PIT]: new Map<number, boolean>(), [WUMPUS]: new Map<number, boolean>() };
  const shown: { kind: string; hazard: number; at: number | null; counted: number[] }[] = [];
  const ways = new Map(rooms.map((room) => [room, roomsCounted(cave, 'draft', room)]));
  const order: number[] = [];
  let steps: GradedStep[] = [];

  const show = (at: number, only?: string[]) => {
    for (const kind of plan.sets[plan.setOf[at]]) {
      if (only?.includes(kind) === false || shown.some((clue) => clue.at === at && clue.kind === kind)) continue;
      shown.push({ kind, hazard: kind === 'reek' ? WUMPUS : PIT, at, counted: roomsCounted(cave, kind, at) });
    }
  };
  const holding = (hazard: number, among: number[]) => among.filter((room) => hazards[room] & hazard).length;
  const remainders = (hazard: number, only = (_clue: (typeof shown)[number]) => true): GradedClue[] =>
    shown
      .filter((clue) => clue.hazard === hazard && only(clue))
      .map(({ counted, ...clue }) => {
        const open = counted.filter((room) => !known[hazard].has(room));
        return { ...clue, open, left: holding(hazard, open) };
      })
      .filter(({ open }) => open.length > 0);
  const take = (step: GradedStep) => {
    const news = [...step.clear, ...step.holds].filter((room) => !known[step.hazard].has(room));
    if (news.length === 0 || forbid(step)) return false;
    for (const room of news) known[step.hazard].set(room, step.holds.includes(room));
    steps.push(step);
    return true;
  };
  const setsOf = (grade: number, hazard: number): GradedClue[][] => {
    if (grade === 0) return remainders(hazard, ({ counted }) => holding(hazard, counted) === 0).map((clue) => [clue]);
    const clues = remainders(hazard, ({ kind }) => grade === 1 || kind !== 'total' || total === true);
    const one = clues.find(({ kind }) => kind === 'total' && hazard === WUMPUS);
    const withOne = grade === 1 && one ? clues.filter((clue) => clue !== one).map((clue) => [clue, one]) : [];
    return [...joinedSets(clues, grade), ...withOne];
  };
  const keepApart = (hazard: number) => {
    const other = known[PIT + WUMPUS - hazard];
    const clear = rooms.filter((room) => other.get(room) && !known[hazard].has(room));
    return take({ grade: 1, hazard, clues: [], clear, holds: [] });
  };
  const stepAt = (grade: number) =>
    hazardsHere.some(
      (hazard) =>
        setsOf(grade, hazard).filter((clues) => take({ grade, hazard, clues, ...agreedBy(clues) })).length > 0 ||
        (grade === 1 && keepApart(hazard)),
    );
  const reason = (grade: number) => {
    for (let next = 0; next <= grade; ) next = stepAt(next) ? 0 : next + 1;
  };
  const isWumpusShot = () => [...known[WUMPUS].values()].includes(true);
  const isSafe = (room: number) =>
    hazardsHere.every((hazard) => known[hazard].get(room) === false || (hazard === WUMPUS && isWumpusShot()));
  const isSettled = (room: number) => hazardsHere.every((hazard) => known[hazard].has(room));
  const canEnter = (room: number) =>
    !order.includes(room) && !unentered.includes(room) && ways.get(room).some((next) => order.includes(next));

  for (const hazard of hazardsHere) {
    if (total || hazard === WUMPUS) shown.push({ kind: 'total', hazard, at: null, counted: rooms });
  }
  for (const room of rooms) show(room, ['pool', 'hunger']);
  for (const room of floor.carved) show(room);
  const stoodOn = [...floor.things.map(({ room }) => room), ...rooms.filter((room) => occupants[room])];
  for (const room of [floor.start, ...floor.carved, ...stoodOn, ...unentered]) {
    for (const hazard of hazardsHere) known[hazard].set(room, false);
  }
  order.push(floor.start);
  show(floor.start);

  const stalls: number[] = [];
  const rounds: FloorGrade['rounds'] = [];
  let lastGrade = 0;
  for (let grade = 0; grade <= highest; ) {
    if (!rooms.every(isSettled)) lastGrade = grade;
    else if (grade === 0) lastGrade = 0;
    reason(grade);
    const opened = rooms.filter((room) => isSafe(room) && canEnter(room));
    if (opened.length > 0) {
      if (grade > 0) stalls.push(grade);
      rounds.push({ grade, stalls: stalls.length, rooms: opened, steps });
      steps = [];
    }
    order.push(...opened);
    for (const room of opened) show(room);
    grade = opened.length > 0 ? 0 : grade + 1;
  }
  const isDone = (room: number) => hazards[room] & PIT || order.includes(room) || unentered.includes(room);
  return { stalls, settled: rooms.every((room) => isSettled(room) && isDone(room)), lastGrade, order, rounds };
}
