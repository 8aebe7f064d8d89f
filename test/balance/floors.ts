// Holds generated floors to their standard, by the independent grader alone.
import { BIOMES, type Biome } from '../../src/content/biomes.ts';
import { STAGES } from '../../src/content/descent.ts';
import { randomStream } from '../../src/core/random.ts';
import type { Level } from '../../src/core/rules/scenario.ts';
import { briefFor, hardshipsOf } from '../../src/generate/descent-floors.ts';
import type { FloorBrief, FloorLayout } from '../../src/generate/floor-brief.ts';
import { layOutFloor } from '../../src/generate/floor-layout.ts';
import { bareLevel } from '../../src/generate/trial.ts';
import { trialBrief, trialStream } from '../../src/generate/trial-brief.ts';
import { ALWAYS, type Figure, figure } from './checks.ts';
import { type FloorGrade, type GradedStep, gradeFloor, roomsCounted } from './floor-grader.ts';

const PIT = 1;
const TOTALS = ['alone', true] as const;
const MOST_SEEDS = 200;

export interface Built {
  readonly brief: FloorBrief;
  readonly layout: FloorLayout;
}

export const TRIAL_KINDS = BIOMES.flatMap((biome) =>
  [6, 7, 8, 9].flatMap((size) => ([1, 2, 3] as const).map((grade) => ({ biome, size, grade }))),
);
export const DESCENT_KINDS = [0, 5].flatMap((rank) =>
  STAGES.flatMap(({ biomes }, depth) => biomes.map((biome) => ({ rank, depth, biome }))),
);

export function builtTrial({ biome, size, grade }: (typeof TRIAL_KINDS)[number], seed: string): Built {
  const brief = trialBrief(biome, size, grade);
  return { brief, layout: layOutFloor(brief, trialStream(seed)) };
}

export function builtDescentFloor({ rank, depth, biome }: (typeof DESCENT_KINDS)[number], seed: string): Built {
  const random = randomStream(seed, `floor ${rank} ${depth} ${biome}`);
  const brief = briefFor(STAGES[depth], biome, hardshipsOf(rank), random);
  return { brief, layout: layOutFloor(brief, random) };
}

function standingOn({ stations }: FloorLayout): number[] {
  if (!stations) return [];
  const { monsters, sentry, goal, chest, braziers } = stations;
  return [...monsters, sentry, goal, chest, ...braziers].filter((room) => room !== null);
}

function levelOf({ brief, layout }: Built): Level {
  const level = bareLevel(layout, brief.biomes[0], brief.grade);
  for (const room of standingOn(layout)) level.occupants[room] = 1;
  return level;
}

function ofGrade({ stalls }: FloorGrade, grade: number): number {
  return stalls.filter((each) => each === grade).length;
}

function unmet(checks: Record<string, boolean>): string[] {
  return Object.keys(checks).filter((name) => !checks[name]);
}

/** What every floor owes. `grades` are with the total alone, and with it in every step. */
function commonFaults({ brief, layout }: Built, grades: readonly FloorGrade[]): string[] {
  const { cave, hazards, clues, carved, depth } = layout;
  const safe = [...hazards.keys()].filter((cell) => cave.cells[cell] && hazards[cell] !== PIT);
  const silent = safe.filter((room) => clues.sets[clues.setOf[room]].every((kind) => kind === 'pool')).length;
  const least = (measure: (grade: FloorGrade) => number) => Math.min(...grades.map(measure));
  const [stalls, hard] = [least((each) => each.stalls.length), least((each) => each.stalls.length - ofGrade(each, 1))];
  return unmet({
    pits: hazards.filter((hazard) => hazard === PIT).length === brief.pits,
    solvable: grades.every(({ settled }) => settled),
    stalls: stalls >= brief.stalls,
    compared: least((each) => ofGrade(each, 2)) >= brief.compared,
    chained: least((each) => ofGrade(each, 3)) >= brief.chained,
    // A floor with a cast is also measured by walking through its sentry.
    'stated depth': brief.cast ? depth.stalls <= stalls : depth.stalls === stalls && depth.compared === hard,
    foothold: grades[0].rounds[0].grade === 0 && grades[0].stalls[0] === 1,
    'few carved': carved.length <= 4,
    silence: silent >= brief.silence * safe.length && silent <= (brief.silence + 0.15) * safe.length + 2,
  });
}

/** The ways in which a trial's floor misses the standard, which is given here again rather than read from its brief. */
export function trialFaults(built: Built): string[] {
  const { biomes, size, grade, pits } = built.brief;
  const isSparse = (['hollow', 'mine', 'den'] as Biome[]).includes(biomes[0]);
  const compared = grade === 2 ? Math.ceil((size - 5) / (isSparse ? 2 : 1)) : 0;
  const brief = { ...built.brief, stalls: size - 2, compared, chained: Number(grade === 3) };
  const grades = TOTALS.map((total) => gradeFloor(levelOf(built), { highest: grade, total }));
  const share = pits / built.layout.cave.cells.filter(Boolean).length;
  return [...commonFaults({ ...built, brief }, grades), ...unmet({ 'a quarter pits': share > 0.22 && share < 0.28 })];
}

export function descentFaults(built: Built): string[] {
  const { brief, layout } = built;
  const { cave, hazards, clues, start, carved } = layout;
  const { monsters, hungry, pair, sentry, goal, chest, braziers } = layout.stations;
  const level = levelOf(built);
  const isLair = brief.cast.goal === 'dragon';
  const bystanders = [sentry, ...(isLair ? [goal] : [])];
  const play = (unentered: number[], total: boolean | 'alone' = 'alone', highest: number = brief.grade) =>
    gradeFloor(level, { highest, total, unentered });
  const grades = TOTALS.map((total) => play(bystanders, total));
  const [graded] = grades;
  const stalls = graded.stalls.length;
  const isBeside = (room: number, rooms: number[]) =>
    roomsCounted(cave, 'draft', room).some((next) => rooms.includes(next));
  const stallsBefore = (room: number) =>
    isBeside(room, [start]) ? 0 : (graded.rounds.find(({ rooms }) => isBeside(room, rooms))?.stalls ?? Number.NaN);
  const placed = [start, ...carved, ...standingOn(layout)];
  const kindsAt = (room: number) =>
    clues.sets[clues.setOf[room]].filter((kind) => kind !== 'pool' && kind !== 'hunger');
  const glimmers = graded.order.filter((room) => kindsAt(room)[0] === 'glimmer').length;
  const speaking = graded.order.filter((room) => kindsAt(room).length > 0).length;

  /**
   * For each order of fights: how many are forced, whether each of those is a true dead end and a fair choice, and
   * whether pits are found before each.
   */
  const lazyPlays = (alive: number[], pitsDue: number): { fights: number; isFair: boolean; isFed: boolean }[] => {
    const pits = new Set<number>();
    const notePits = ({ holds }: GradedStep) => {
      for (const room of holds) pits.add(room);
      return false;
    };
    const unentered = [...bystanders, ...alive];
    const { settled, order } = gradeFloor(level, { highest: brief.grade, total: 'alone', unentered, forbid: notePits });
    const isFedNow = pits.size >= Math.min(pitsDue, brief.pits);
    const reached = alive.filter((room) => isBeside(room, order));
    const isChoice = pair.every((room) => reached.includes(room)) || !pair.some((room) => reached.includes(room));
    if (settled) return [{ fights: 0, isFair: isChoice, isFed: true }];
    const isDeadEnd = play([...bystanders, ...alive], true, 3).order.length === order.length;
    return reached
      .filter((room) => room !== pair[1])
      .flatMap((room) =>
        lazyPlays(
          alive.filter((other) => (pair.includes(room) ? !pair.includes(other) : other !== room)),
          pits.size + 1,
        ),
      )
      .map(({ fights, isFair, isFed }) => ({
        fights: fights + 1,
        isFair: isFair && isChoice && isDeadEnd,
        isFed: isFed && isFedNow,
      }));
  };
  const lazy = lazyPlays([...monsters, ...(isLair ? [] : [goal])], brief.pits / 4);

  return [
    ...commonFaults(built, grades),
    ...unmet({
      cast:
        monsters.length === brief.cast.monsters &&
        hungry.length === brief.cast.hungry &&
        pair.length === 2 * +brief.cast.pair,
      'safe and apart': new Set(placed).size === placed.length && placed.every((room) => !hazards[room]),
      'monsters hide clues': [...monsters, ...bystanders, goal].every(
        (room) => kindsAt(room).length === +(!isLair || room !== goal),
      ),
      hunger: hungry.every((room) => roomsCounted(cave, 'hunger', room).some((near) => hazards[near])),
      'forced fights': lazy.length > 0 && lazy.every(({ fights }) => fights >= brief.cast.gates && fights <= 4),
      'pits before fights': lazy.every(({ isFed }) => isFed),
      'dead ends and the pair': lazy.every(({ isFair }) => isFair),
      sentry: ofGrade(play(bystanders.slice(1)), 3) === brief.chained - 1,
      'late goal': stallsBefore(goal) >= stalls / 2,
      'last chest': isLair || (stallsBefore(chest) > stallsBefore(goal) && stallsBefore(chest) >= stalls - 1),
      braziers:
        !isLair || (new Set(braziers.map(stallsBefore)).size === 3 && stallsBefore(braziers[2]) >= 0.75 * stalls),
      'mixed clues': !isLair || (glimmers >= speaking / 5 && glimmers <= (4 * speaking) / 5),
    }),
  ];
}

function figuresOf(seeds: number, build: (seed: string) => Built, faultsOf: (built: Built) => string[]): Figure[] {
  const faults = Array.from({ length: Math.min(seeds, MOST_SEEDS) }, (_, seed) => faultsOf(build(`floor-${seed}`)));
  return [
    figure(`of ${faults.length}, meet the standard`, faults, (found) => found.length === 0, ALWAYS),
    ...[...new Set(faults.flat())].map((name) => figure(name, faults, (found) => !found.includes(name), ALWAYS)),
  ];
}

/** Each row's title, and what measures it. */
export function floorRows(seeds: number): [string, () => Figure[]][] {
  return [
    ...TRIAL_KINDS.map((kind): [string, () => Figure[]] => [
      `floor ${kind.biome} ${kind.size} grade ${kind.grade}`,
      () => figuresOf(seeds, (seed) => builtTrial(kind, seed), trialFaults),
    ]),
    ...DESCENT_KINDS.map((kind): [string, () => Figure[]] => [
      `floor ${kind.depth + 1} ${kind.biome} rank ${kind.rank}`,
      () => figuresOf(seeds, (seed) => builtDescentFloor(kind, seed), descentFaults),
    ]),
  ];
}
