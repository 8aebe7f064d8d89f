import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { DIRECTIONS, EAST, hasExit, isRoom, neighbour, WEST } from '../../src/core/cave/grid.ts';
import { follow } from '../../src/core/cave/passages.ts';
import { pick, randomStream } from '../../src/core/random.ts';
import { landmarksOf, PIT, type Scenario, WUMPUS } from '../../src/core/rules/scenario.ts';
import { Match } from '../../src/play/match.ts';
import { caveSettings, runs } from '../support/arbitraries.ts';
import { addFarClues, SOME_FAR, SOME_SILENT, trueClues, withClues } from '../support/clues.ts';
import { chooseAction, everythingShown } from '../support/play.ts';
import { Table } from '../support/table.ts';

afterAll(addFarClues());

/** The same totals, starts and landmarks, but with some rooms' contents and clues swapped, and in an unmapped cave a wall knocked through. */
function twinOf(scenario: Scenario, random, isMapped: boolean): Scenario {
  const twin = structuredClone(scenario);
  const { cave, hazards, occupants, heroes } = twin;
  const shown = [...heroes.map(({ start }) => start), ...landmarksOf(scenario).map(({ room }) => room)];
  const rooms = [...cave.cells.keys()].filter((cell) => isRoom(cave, cell) && !shown.includes(cell));
  const filled = rooms.filter((room) => hazards[room] || occupants[room]);
  for (let swap = 0; swap < 2; swap++) {
    const [one, other] = [pick(random, filled), pick(random, rooms)];
    for (const layer of [hazards, occupants, twin.clues?.setOf ?? []])
      [layer[one], layer[other]] = [layer[other], layer[one]];
  }
  const walled = rooms.filter(
    (room) => (room + 1) % cave.cols && !hasExit(cave, room, EAST) && isRoom(cave, neighbour(cave, room, EAST)),
  );
  if (walled.length > 0 && !isMapped) {
    const room = pick(random, walled);
    cave.cells[room] |= 1 << EAST;
    cave.cells[room + 1] |= 1 << WEST;
  }
  return twin;
}

/** What the rules say that a hero perceives in a room, taken from the secrets and not from the view. */
function perceivedIn(scenario: Scenario, room: number, wumpusAlive: boolean) {
  const { cave, hazards, occupants } = scenario;
  if (hazards[room] & (wumpusAlive ? PIT | WUMPUS : PIT)) return [room, hazards[room]];
  const passages = DIRECTIONS.filter((dir) => hasExit(cave, room, dir)).map((dir) => {
    const steps = [];
    follow(cave, room, dir, steps);
    return steps;
  });
  const clues = trueClues(scenario, room).map(({ hazard, count }) => (hazard === WUMPUS && !wumpusAlive ? 0 : count));
  const kinds = scenario.clues?.sets[scenario.clues.setOf[room]];
  return [room, hazards[room], occupants[room], passages, kinds, clues];
}

function perceived(match: Match, events): string {
  const { heroes, wumpus } = match.view;
  const rooms = heroes.map(({ at }) => perceivedIn(match.record().scenario, at, wumpus === 'alive'));
  return JSON.stringify([wumpus, rooms, events.filter(({ type }) => type === 'carried' || type === 'ducked')]);
}

test.for([
  ['the usual clues', null],
  ['silent rooms', SOME_SILENT],
  ['clues that reach through walls', SOME_FAR],
])(
  'two worlds that a player cannot tell apart give the same view, events, notes and hint, with %s',
  {
    timeout: 60_000,
  },
  ([, sets]) => {
    let compared = 0;
    const property = fc.property(caveSettings(), fc.nat(), (given, seed) => {
      const random = randomStream(String(seed), 'twin');
      const wild = Table.generated({ ...given, fair: false });
      const scenario = sets ? withClues(wild.record().scenario, sets, random) : wild.record().scenario;
      const game = new Match(wild.settings, scenario);
      const twin = new Match(wild.settings, twinOf(scenario, random, sets === SOME_FAR));
      let events = [game.opening, twin.opening];
      for (let turn = 0; turn < 40 && perceived(game, events[0]) === perceived(twin, events[1]); turn++) {
        compared++;
        expect(events[1]).toEqual(events[0]);
        expect(everythingShown(twin)).toBe(everythingShown(game));
        if (game.view.ending) break;
        const action = chooseAction(game, random);
        events = [game.step(action).events, twin.step(action).events];
      }
    });
    fc.assert(property, runs(300));
    expect(compared).toBeGreaterThan(500);
  },
);
