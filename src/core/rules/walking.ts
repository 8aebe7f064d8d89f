import { type Direction, isRoom, opposite } from '../cave/grid.ts';
import { follow, headingOf, roomOf } from '../cave/passages.ts';
import { pick, type Random, randomBelow, randomStream } from '../random.ts';
import { cluesAt } from '../view/clues.ts';
import { isQuiet } from '../view/routes.ts';
import { CLEARED, ENTERED, heroOnTurn, isVisited } from '../view/view.ts';
import { claimPrize, meetFoe } from './fighting.ts';
import { BATS, type Foe, PIT, type Scenario, WUMPUS } from './scenario.ts';
import { knockOut } from './turns.ts';
import { lightRoom, tracePassage, witness } from './witness.ts';
import { report, type World } from './world.ts';

export function walk(world: World, dir: Direction): void {
  const { scenario, view } = world;
  const from = heroOnTurn(view).at;
  const steps: Direction[] = [];
  const arrival = follow(scenario.cave, from, dir, steps);
  tracePassage(world, view.trodden, from, steps, 4 * view.player);
  report(world, { type: 'moved', from, steps, to: roomOf(arrival) });
  // Bats never drop a hero on a foe, so a battle always has the way back that was just walked.
  enterRoom(world, braveBats(world, roomOf(arrival)), opposite(headingOf(arrival)));
}

/** A lone hero who has met no bats entered each quiet room from another, so a quiet walk joins any two of them. */
export function canSkipTo({ view, batEncounters }: World, room: number): boolean {
  const isAlone = view.heroes.length === 1 && batEncounters === 0;
  return isAlone && !view.ending && isQuiet(view, heroOnTurn(view).at) && isQuiet(view, room);
}

/** Gives the room where the hero ends up, after any rides. */
function braveBats(world: World, first: number): number {
  const { scenario, view, journal } = world;
  let room = first;
  while (scenario.hazards[room] & BATS) {
    // Each encounter has its own random stream, so undo need only restore the count.
    const random = randomStream(scenario.batSeed, `bats ${world.batEncounters}`);
    journal.set(world, 'batEncounters', world.batEncounters + 1);
    witness(world, room, BATS);
    if (pick(random, [true, false])) {
      report(world, { type: 'ducked', at: room });
      break;
    }
    const ride = { from: room, to: dropPoint(world, random, room) };
    journal.push(view.rides, ride);
    report(world, { type: 'carried', ...ride });
    room = ride.to;
  }
  return room;
}

/** Drawn from lists of foeless rooms, as trying random cells would be slow in a cave full of monsters. */
function dropPoint(world: World, random: Random, roost: number): number {
  world.foelessRooms ??= listFoelessRooms(world.scenario);
  const { foelessRooms, clearedRooms } = world;
  for (;;) {
    const index = randomBelow(random, foelessRooms.length + clearedRooms.length);
    const room = index < foelessRooms.length ? foelessRooms[index] : clearedRooms[index - foelessRooms.length];
    if (room !== roost) return room;
  }
}

function listFoelessRooms({ cave, occupants }: Scenario): Int32Array {
  const rooms = new Int32Array(occupants.length);
  let count = 0;
  for (let cell = 0; cell < rooms.length; cell++) if (isRoom(cave, cell) && !occupants[cell]) rooms[count++] = cell;
  return rooms.subarray(0, count);
}

function livingFoe({ scenario, view }: World, room: number): Foe | null {
  const occupant = scenario.occupants[room];
  return occupant && !(view.known[room] & CLEARED) ? scenario.foes[occupant - 1] : null;
}

export function enterRoom(world: World, room: number, retreat: Direction | null): void {
  const { scenario, view, journal } = world;
  const hazards = scenario.hazards[room];
  journal.set(heroOnTurn(view), 'at', room);
  if (hazards & PIT || (hazards & WUMPUS && view.wumpus === 'alive')) {
    witness(world, room, ENTERED | hazards);
    report(world, { type: hazards & PIT ? 'fell' : 'eaten', at: room });
    knockOut(world, hazards & PIT ? 'pit' : 'eaten');
    return;
  }
  const firstVisit = !isVisited(view, room);
  if (firstVisit) lightRoom(world, room);
  report(world, { type: 'sensed', at: room, firstVisit, clues: cluesAt(view, room) });
  if (hazards & WUMPUS && firstVisit) {
    journal.raise(view.known, room, CLEARED);
    claimPrize(world, view.rules.wumpusPrize);
  }
  const foe = livingFoe(world, room);
  if (!foe) return;
  journal.add(view.met, room, foe);
  meetFoe(world, retreat);
}
