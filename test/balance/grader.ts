// Grades a hunt or quest by trying every arrangement of hazards that fits the clues of a step. It imports nothing, so
// that it can check the solver and the generator.

const [PIT, BATS, WUMPUS] = [1, 2, 4];
const KINDS = [PIT, BATS, WUMPUS];

/** Every mix of the things that a player may or may not make use of. */
export function readingsOf({ foes }) {
  const names = ['totals', ...(foes.length > 0 ? ['landmarks', 'shootsWumpus', 'noPitInLair'] : [])];
  return Array.from({ length: 2 ** names.length }, (_, mix) =>
    Object.fromEntries(names.map((name, bit) => [name, Boolean((mix >> bit) & 1)])),
  );
}

/** For each room, the rooms that its exits lead to. */
export function mapOf({ rows, cols, cells }): Map<number, number[]> {
  const leadsTo = (cell: number, dir: number): number => {
    const row = (Math.floor(cell / cols) + [rows - 1, 0, 1, 0][dir]) % rows;
    const next = row * cols + ((cell + [0, 1, 0, cols - 1][dir]) % cols);
    if (cells[next] & 16) return next;
    return leadsTo(
      next,
      exitsOf(next).find((exit) => exit !== (dir + 2) % 4),
    );
  };
  const exitsOf = (cell: number) => [0, 1, 2, 3].filter((dir) => (cells[cell] >> dir) & 1);
  const rooms = [...cells.keys()].filter((cell) => cells[cell] & 16);
  return new Map(
    rooms.map((room) => [
      room,
      [...new Set(exitsOf(room).map((dir) => leadsTo(room, dir)))].filter((to) => to !== room),
    ]),
  );
}

/**
 * What all arrangements that fit one or two clues agree on, as [room, holds]. Rooms counted by the same clues are
 * alike, so an arrangement is a number of hazards for each such group.
 */
function agreedBy(one, other = one): [number, boolean][] {
  const groups = [
    one.open.filter((room) => !other.open.includes(room)),
    one.open.filter((room) => other.open.includes(room)),
    other.open.filter((room) => !one.open.includes(room)),
  ];
  const fitting = [];
  for (let shared = 0; shared <= groups[1].length; shared++) {
    const arrangement = [one.left - shared, shared, other.left - shared];
    if (arrangement.every((held, group) => held >= 0 && held <= groups[group].length)) fitting.push(arrangement);
  }
  if (fitting.length === 0) throw new Error('No arrangement fits the clues');
  const agreed = [];
  groups.forEach((rooms, group) => {
    const holds = fitting[0][group] > 0;
    if (fitting.every((arrangement) => arrangement[group] === (holds ? rooms.length : 0))) {
      for (const room of rooms) agreed.push([room, holds]);
    }
  });
  return agreed;
}

/** Plays in rounds, with no step above `highest`. Stalls are counted up to the goal. */
export function gradeCave(scenario, reading = {}, { player = 0, highest = 2, map = mapOf(scenario.cave) } = {}) {
  const { hazards, occupants, foes, heroes } = scenario;
  const rooms = [...map.keys()];
  const foeIn = (room: number) => (occupants[room] ? foes[occupants[room] - 1] : null);
  const goals = rooms.filter((room) => foeIn(room)?.victory || ['sword', 'shield'].includes(foeIn(room)?.prize?.kind));
  const known = Object.fromEntries(KINDS.map((kind) => [kind, new Array(hazards.length).fill(null)]));
  const entered = new Set<number>();
  const border = new Set<number>();
  let clues = [];
  let smelled = false;

  const learn = (kind: number, room: number, holds: boolean) => {
    known[kind][room] = holds;
    if (holds && kind !== BATS && reading.noPitInLair) known[kind === PIT ? WUMPUS : PIT][room] = false;
  };
  const show = (kind: number, counted: number[], isOneWumpus = false) => {
    const left = counted.filter((room) => hazards[room] & kind).length;
    if (left === 0) for (const room of counted) learn(kind, room, false);
    else clues.push({ kind, open: counted, left, isOneWumpus });
    return left;
  };
  const enter = (room: number) => {
    entered.add(room);
    border.delete(room);
    for (const kind of KINDS) {
      known[kind][room] ??= false;
      if (show(kind, map.get(room)) > 0 && kind === WUMPUS) smelled = true;
    }
    if (!foeIn(room)?.victory) for (const next of map.get(room)) if (!entered.has(next)) border.add(next);
  };
  const update = () => {
    for (const clue of clues) {
      const verdicts = known[clue.kind];
      if (clue.open.every((room) => verdicts[room] === null)) continue;
      clue.left -= clue.open.filter((room) => verdicts[room]).length;
      clue.open = clue.open.filter((room) => verdicts[room] === null);
      clue.isSpent = false;
    }
    clues = clues.filter(({ open }) => open.length > 0);
  };
  const apply = (one, other = one) => {
    const agreed = agreedBy(one, other);
    for (const [room, holds] of agreed) learn(one.kind, room, holds);
    return agreed.length > 0;
  };
  const count = (clue) => {
    if (clue.isSpent) return false;
    clue.isSpent = true;
    return apply(clue);
  };
  const compare = (grade: number) =>
    clues.some(
      (one, index) =>
        (grade === 2 || one.isOneWumpus) &&
        clues
          .slice(index + 1)
          .some(
            (other) =>
              other.kind === one.kind && other.open.some((room) => one.open.includes(room)) && apply(one, other),
          ),
    );
  const reason = (grade: number) => {
    do update();
    while (clues.filter(count).length > 0 || compare(grade));
  };
  const isSafe = (room: number) =>
    known[PIT][room] === false &&
    known[BATS][room] === false &&
    (known[WUMPUS][room] === false || (known[WUMPUS][room] && reading.shootsWumpus));
  const suspects = () => rooms.filter((room) => known[WUMPUS][room] !== false && !known[PIT][room]).length;

  show(WUMPUS, rooms, true);
  if (reading.totals) for (const kind of [PIT, BATS]) show(kind, rooms);
  if (reading.landmarks) for (const room of goals) for (const kind of KINDS) learn(kind, room, false);
  const { start } = heroes[player];
  enter(start);

  const result = { stalls: 0, compared: 0, reachesGoal: false, firstSuspects: 0 };
  for (let grade = 0; grade <= highest; ) {
    if (!result.reachesGoal && (goals.length > 0 ? goals.every((room) => entered.has(room)) : smelled)) {
      result.reachesGoal = true;
      // The counting is over, so it no longer matters that this runs ahead of the rounds.
      reason(highest);
      result.firstSuspects = suspects();
    }
    if (grade > 0) reason(grade);
    const opened = [...border].filter(isSafe);
    if (opened.length > 0 && grade > 0 && !result.reachesGoal) {
      result.stalls++;
      result.compared += Number(grade === 2);
    }
    for (const room of opened) enter(room);
    grade = opened.length > 0 ? 0 : grade + 1;
  }
  return {
    ...result,
    lastSuspects: suspects(),
    startsWithClue: map.get(start).some((room) => hazards[room]),
    provableShare: entered.size / rooms.filter((room) => !hazards[room]).length,
  };
}
