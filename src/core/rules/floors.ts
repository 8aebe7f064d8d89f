import { DIRECTIONS, hasExit } from '../cave/grid.ts';
import { destination } from '../cave/passages.ts';
import { CLUE_KINDS, type Clue, cluesAt, cluesCounting, warns } from '../view/clues.ts';
import { countFootholds, foeRooms, isDimmed, isJoined, isPassable, roomsOf, thingAt } from '../view/floor.ts';
import { sparingSentry } from '../view/sentries.ts';
import { ENTERED, type FloorView, foeAt, heroOnTurn, livingHazards, VISITED } from '../view/view.ts';
import type { RoomAction } from './actions.ts';
import { meetFoe } from './fighting.ts';
import { outwitSentry, payForSlip, rewardChart, useThing } from './runs.ts';
import { PIT, WUMPUS } from './scenario.ts';
import { takeRansom } from './sneaking.ts';
import { triumph } from './turns.ts';
import { lightRoom, showClues, witness } from './witness.ts';
import { changeHero, report, type World } from './world.ts';

/** Shows all that a floor shows from the start, and stands the hero on it. */
export function arrive(world: World, floor: FloorView): void {
  const { view, journal } = world;
  for (const room of roomsOf(view)) {
    if (showClues(world, room, (kind) => CLUE_KINDS[kind].atOnce === true)) journal.push(view.sightings, room);
  }
  for (const room of floor.carved) showClues(world, room);
  for (const room of [...floor.carved, ...foeRooms(view), ...floor.things.map((thing) => thing.room)]) {
    witness(world, room, ENTERED);
  }
  changeHero(world, { at: floor.start });
  if (floor.omen) report(world, { type: 'foretold', omen: floor.omen });
  visit(world, floor.start);
  settleFloor(world, []);
  journal.set(floor, 'openOnArrival', countFootholds(view));
}

export function actOnRoom(world: World, { type, at }: RoomAction): void {
  const { scenario, view, journal } = world;
  const truth = scenario.hazards[at] & livingHazards(view);
  if (truth !== { enter: 0, chart: PIT, shoot: WUMPUS }[type]) {
    witness(world, at, ENTERED | truth);
    const floor = view.floor as FloorView;
    journal.push(floor.slips, at);
    payForSlip(world, { type: 'slipped', at, deed: type, truth });
  } else if (type === 'enter') enter(world, at);
  else if (type === 'chart') {
    witness(world, at, ENTERED | PIT);
    rewardChart(world, at);
  } else {
    journal.set(view, 'wumpus', 'dead');
    witness(world, at, ENTERED | WUMPUS);
    report(world, { type: 'slew', at });
  }
}

function enter(world: World, room: number): void {
  const { view } = world;
  report(world, { type: 'entered', from: heroOnTurn(view).at, at: room });
  changeHero(world, { at: room });
  if (foeAt(view, room)) {
    witness(world, room, VISITED);
    const ways = DIRECTIONS.filter((dir) => hasExit(view, room, dir) && isPassable(view, destination(view, room, dir)));
    meetFoe(world, ways[0]);
    return;
  }
  visit(world, room);
  useThing(world, room);
}

function visit(world: World, room: number): void {
  lightRoom(world, room);
  report(world, { type: 'sensed', at: room, firstVisit: true, clues: cluesAt(world.view, room) });
}

/** What follows by itself from any action on a floor. `live` are the clues that were not dimmed before it. */
export function settleFloor(world: World, live: readonly Clue[]): void {
  const { view } = world;
  if (view.ending || view.battle) return;
  do ripple(world);
  while (outwitSentry(world) || takeRansom(world));
  const clues = live.filter((clue) => isDimmed(view, clue));
  if (clues.length > 0) report(world, { type: 'dimmed', clues });
  if (!view.run && roomsOf(view).every((room) => view.known[room] & (VISITED | PIT))) triumph(world, 'solved');
}

function ripple(world: World): void {
  const waves: (readonly number[])[] = [];
  for (let wave = plainRooms(world); wave.length > 0; wave = plainRooms(world)) {
    for (const room of wave) lightRoom(world, room);
    waves.push(wave);
  }
  if (waves.length > 0) report(world, { type: 'rippled', waves });
}

/** The empty rooms within reach that take no thought: carved, left by a monster, or cleared by zeros. */
function plainRooms({ view }: World): readonly number[] {
  const dangers = (view.totals.pits > 0 ? PIT : 0) | (livingHazards(view) & WUMPUS);
  const isCleared = (room: number, hazard: number): boolean =>
    !(dangers & hazard) || cluesCounting(view, room, hazard).some((clue) => !warns(clue));
  const isPlain = (room: number): boolean =>
    view.met.has(room) || view.floor?.carved.includes(room) || (isCleared(room, PIT) && isCleared(room, WUMPUS));
  const rooms = roomsOf(view).filter(
    (room) =>
      !(view.known[room] & (VISITED | PIT)) &&
      isJoined(view, room) &&
      !foeAt(view, room) &&
      !thingAt(view, room) &&
      isPlain(room),
  );
  return sparingSentry(view, rooms);
}
