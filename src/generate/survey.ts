import { type Cave, isRoom, NOWHERE } from '../core/cave/grid.ts';
import { adjacentRooms } from '../core/cave/passages.ts';
import { isKeyFoe } from '../core/reason/knowledge.ts';
import { type Assumptions, type Board, COMPARED, COUNTED, Rounds, type StallGrade } from '../core/reason/rounds.ts';
import { ANY_HAZARD, type Depth, landmarksOf, PIT, type Scenario, WUMPUS } from '../core/rules/scenario.ts';

/** Which hero plays, and what they make use of besides the clues. */
export interface Reading extends Omit<Assumptions, 'knownSafe' | 'barred'> {
  readonly player: number;
  readonly trustsLandmarks: boolean;
}

/** How one reading of a cave goes. Its depth is counted up to the goal. */
export interface Finding extends Depth {
  readonly comparedAfterGoal: number;
  /** For the start and each stall before the goal, how many rooms then open with no more thought. */
  readonly stretches: readonly number[];
  /** In a quest, the stalls before the nearer guardian, from it to the other, and from that to the dragon. */
  readonly legs: readonly number[];
  /** In a hunt, one suspect is left before any thought is spent on the stench. */
  readonly isGivenAway: boolean;
  readonly startsWithClue: boolean;
  readonly roomsEntered: number;
  /** The key foes that are never met, and the Wumpus if it is never located. */
  readonly unfound: number;
}

/** With the usual clues: each room counts every hazard in the adjacent rooms. */
export function boardOf(cave: Cave): Board {
  const neighbours = Array.from(cave.cells, (_, cell) => (isRoom(cave, cell) ? adjacentRooms(cave, cell) : []));
  return {
    rooms: [...cave.cells.keys()].filter((cell) => isRoom(cave, cell)),
    neighbours,
    clues: neighbours.map((rooms) => [{ hazards: ANY_HAZARD, rooms }]),
  };
}

const PLAINEST = { totals: false, trustsLandmarks: false, shootsWumpus: false, wumpusApart: false };
const EXTRAS = { hunt: ['totals'], quest: Object.keys(PLAINEST) };

/** Finds how deep a hunt or quest is, again and again as its contents move. */
export class Survey {
  readonly board: Board;
  /** Players differ, and a cave must be deep for all of them. The first, one for each hero, assume the least. */
  readonly readings: readonly Reading[];
  /** As the last `play` left them. */
  readonly rounds: Rounds;
  readonly safeRooms: number;
  readonly #scenario: Scenario;
  /** The entries of `occupants` for the guardians and then the dragon. Empty in a hunt. */
  readonly #landmarkFoes: readonly number[];
  readonly #keyFoes: readonly number[];

  constructor(board: Board, scenario: Scenario) {
    const { hazards, occupants, foes, heroes } = scenario;
    this.board = board;
    this.rounds = new Rounds(board);
    this.safeRooms = board.rooms.filter((room) => !hazards[room]).length;
    this.#scenario = scenario;
    this.#landmarkFoes = landmarksOf(scenario).map(({ room }) => occupants[room]);
    this.#keyFoes = foes.flatMap((foe, index) => (isKeyFoe(foe) ? index + 1 : []));
    const readings = heroes.map((_, player) => ({ ...PLAINEST, player }));
    for (const extra of EXTRAS[foes.length > 0 ? 'quest' : 'hunt']) {
      readings.push(...readings.map((reading) => ({ ...reading, [extra]: true })));
    }
    this.readings = readings;
  }

  /** The least by any reading. */
  depth(): Depth {
    const findings = this.readings.map((reading) => this.play(reading, true));
    const least = (figure: keyof Depth): number => Math.min(...findings.map((finding) => finding[figure]));
    return { stalls: least('stalls'), compared: least('compared') };
  }

  play({ player, trustsLandmarks, totals, shootsWumpus, wumpusApart }: Reading, compares: boolean): Finding {
    const { rounds } = this;
    const { rooms, neighbours } = this.board;
    const { hazards, occupants, heroes } = this.#scenario;
    const { start } = heroes[player];
    const roomOfFoe: number[] = [];
    let lair = start;
    for (let index = 0; index < rooms.length; index++) {
      const room = rooms[index];
      if (occupants[room]) roomOfFoe[occupants[room]] = room;
      if (hazards[room] & WUMPUS) lair = room;
    }
    const landmarks = this.#landmarkFoes.map((foe) => roomOfFoe[foe]);
    const isHunt = landmarks.length === 0;
    const isEntered = (room: number): boolean => rounds.isEntered(room);
    const isAtGoal = (): boolean => (isHunt ? neighbours[lair].some(isEntered) : landmarks.every(isEntered));
    const highest: StallGrade = compares ? COMPARED : COUNTED;
    const [knownSafe, barred] = [trustsLandmarks ? landmarks : [], landmarks.at(-1) ?? NOWHERE];

    rounds.begin(hazards, start, { totals, shootsWumpus, wumpusApart, knownSafe, barred });
    const stretches = [rounds.entered.length];
    const stallsBefore = landmarks.map(() => 0);
    let compared = 0;
    while (!isAtGoal()) {
      const before = rounds.entered.length;
      for (let index = 0; index < landmarks.length; index++)
        stallsBefore[index] += Number(!isEntered(landmarks[index]));
      const grade = rounds.passStall(highest);
      if (!grade) break;
      stretches.push(rounds.entered.length - before);
      compared += Number(grade === COMPARED);
    }
    const isGivenAway = isHunt && this.#countSuspects(lair, true) < 2;
    let comparedAfterGoal = 0;
    for (let grade = rounds.passStall(highest); grade; grade = rounds.passStall(highest)) {
      comparedAfterGoal += Number(grade === COMPARED);
    }

    const [sword, shield, dragon] = stallsBefore;
    const unmet = this.#keyFoes.filter((foe) => !isEntered(roomOfFoe[foe])).length;
    return {
      stalls: stretches.length - 1,
      compared,
      comparedAfterGoal,
      stretches,
      legs: isHunt ? [] : [Math.min(sword, shield), Math.abs(sword - shield), dragon - Math.max(sword, shield)],
      isGivenAway,
      startsWithClue: neighbours[start].some((room) => hazards[room]),
      roomsEntered: rounds.entered.length,
      unfound: unmet + Number(this.#countSuspects(lair, false) !== 1),
    };
  }

  /** The rooms that the stenches so far leave for the Wumpus, besides pits. 0 before the first stench. */
  #countSuspects(lair: number, knowsAllPits: boolean): number {
    const { rounds } = this;
    const { neighbours } = this.board;
    const { hazards } = this.#scenario;
    const stenches = neighbours[lair].filter((room) => rounds.isEntered(room));
    if (stenches.length === 0) return 0;
    const isDecoy = (room: number): boolean =>
      room !== lair &&
      !rounds.isSettled(room, WUMPUS) &&
      !(hazards[room] & PIT && (knowsAllPits || rounds.isSettled(room, PIT))) &&
      stenches.every((stench) => neighbours[stench].includes(room));
    return 1 + neighbours[stenches[0]].filter(isDecoy).length;
  }
}
