import { isRoom } from '../../src/core/cave/grid.ts';
import { Game } from '../../src/core/game.ts';
import { pick, randomBelow, randomStream } from '../../src/core/random.ts';
import { BATS, PIT, WUMPUS } from '../../src/core/rules/scenario.ts';
import { exitsOf } from '../../src/core/view/options.ts';
import { ENTERED, heroOnTurn, isVisited } from '../../src/core/view/view.ts';
import { buildScenario } from '../../src/modes/build.ts';
import { trueClues, withClues } from '../support/clues.ts';
import { legalSettings } from '../support/table.ts';

/** Every way to put `count` hazards of a kind in the rooms that fits all that was witnessed. */
function placements(view, scenario, hazard: number, count: number): number[][] {
  const rooms = [...view.cells.keys()].filter((cell) => isRoom(scenario.cave, cell));
  const sensed = rooms
    .flatMap((room) => (isVisited(view, room) ? trueClues(scenario, room) : []))
    .filter((clue) => clue.hazard === hazard);
  const seen = rooms.filter((room) => view.known[room] & hazard);
  const open = rooms.filter(
    (room) => !(view.known[room] & (ENTERED | hazard)) && !(hazard === WUMPUS && view.misses.includes(room)),
  );
  const extend = (chosen: number[], from: number): number[][] => {
    if (chosen.length < count)
      return open.slice(from).flatMap((room, index) => extend([...chosen, room], from + index + 1));
    return sensed.every((clue) => clue.rooms.filter((room) => chosen.includes(room)).length === clue.count)
      ? [chosen]
      : [];
  };
  return extend(seen, 0);
}

/** Pits and the Wumpus never share a room, and bats go anywhere. */
function possibleWorlds(view, scenario): Record<number, number[][]> {
  const pits = placements(view, scenario, PIT, view.totals.pits);
  const lairs = placements(view, scenario, WUMPUS, 1);
  return {
    [PIT]: pits.filter((placed) => lairs.some(([lair]) => !placed.includes(lair))),
    [WUMPUS]: lairs.filter(([lair]) => pits.some((placed) => !placed.includes(lair))),
    [BATS]: placements(view, scenario, BATS, view.totals.bats),
  };
}

/**
 * Plays small wild hunts, partly at random, and holds every note at every turn against all possible placements. Each
 * room shows one of `clueSets`, if they are given, and `inspect` sees each position.
 */
export function compareWithBruteForce(games: number, clueSets = null, inspect = (_game, _scenario) => {}) {
  const result = { notes: 0, beyondPlain: 0, wrong: [] as string[] };
  for (let index = 0; index < games; index++) {
    const random = randomStream(String(index), 'brute force');
    const toss = () => random() < 0.5;
    const given = {
      mode: 'hunt',
      seed: `brute ${index}`,
      fair: false,
      rows: 4,
      cols: 4,
      wrap: toss(),
      tunnels: toss(),
    };
    const counts = { walls: randomBelow(random, 8), pits: randomBelow(random, 5), bats: randomBelow(random, 4) };
    const built = buildScenario(legalSettings({ ...given, ...counts, players: toss() ? 1 : 2, arrows: 4 }));
    const scenario = clueSets ? withClues(built, clueSets, random) : built;
    const game = new Game(scenario);
    const { view, advisor } = game;

    for (let turn = 0; turn < 20 && !view.ending; turn++) {
      const worlds = possibleWorlds(view, scenario);
      for (const room of scenario.cave.cells.keys()) {
        if (!isRoom(view, room) || isVisited(view, room)) continue;
        const [plain, full] = [advisor.note(room, 'plain'), advisor.note(room, 'full')];
        for (const { certain, maybe } of [plain, full]) {
          const agrees = (hazard: number) =>
            maybe & hazard || worlds[hazard].every((placed) => placed.includes(room) === Boolean(certain & hazard));
          if (![PIT, BATS, WUMPUS].every(agrees)) result.wrong.push(`${given.seed}, turn ${turn}, room ${room}`);
          result.notes++;
        }
        result.beyondPlain += Number(plain.maybe !== full.maybe);
      }
      inspect(game, scenario);
      const { dir } = pick(random, exitsOf(view, heroOnTurn(view).at));
      const blunder =
        random() < 0.2 ? { type: 'shoot', dir, distance: 1 + randomBelow(random, 2) } : { type: 'move', dir };
      game.apply(toss() ? blunder : advisor.hint().action);
      if (view.ending && toss()) game.rewind();
    }
  }
  return result;
}
