import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stateLine } from '../../src/cli/json/state.ts';
import { OMENS } from '../../src/content/omens.ts';
import { isRoom } from '../../src/core/cave/grid.ts';
import { pick, type Random, randomStream } from '../../src/core/random.ts';
import type { Action } from '../../src/core/rules/actions.ts';
import type { Level, Scenario } from '../../src/core/rules/scenario.ts';
import { CLUE_KINDS } from '../../src/core/view/clues.ts';
import { isHidden, roomsOf } from '../../src/core/view/floor.ts';
import { refusalOf } from '../../src/core/view/options.ts';
import { foeAt, isVisited } from '../../src/core/view/view.ts';
import { dealHoard } from '../../src/generate/descent-hoard.ts';
import { Match } from '../../src/play/match.ts';
import { EVERY_ACTION } from '../../src/play/played.ts';
import { descentSettings, runs, trialSettings } from '../support/arbitraries.ts';
import { chooseOnFloor, levelsOf, presentLevel } from '../support/floor-games.ts';
import { Table } from '../support/table.ts';

/** Swaps what a hazard's room and another hidden room hold, and their clues. */
function swapSecrets({ cave, hazards, occupants, clues, floor }: Level, random: Random): void {
  const shown = [floor.start, ...floor.carved, ...floor.things.map(({ room }) => room)];
  const hidden = [...hazards.keys()].filter((room) => isRoom(cave, room) && !occupants[room] && !shown.includes(room));
  const one = pick(
    random,
    hidden.filter((room) => hazards[room]),
  );
  const other = pick(
    random,
    hidden.filter((room) => hazards[room] !== hazards[one]),
  );
  const keepsPool = [one, other].some((room) => clues.sets[clues.setOf[room]].includes('pool'));
  for (const layer of keepsPool ? [hazards] : [hazards, clues.setOf]) {
    [layer[one], layer[other]] = [layer[other], layer[one]];
  }
}

/** From one floor down, every floor has other secrets. Below it, so has all else that no door shows. */
function twinOf(scenario: Scenario, from: number, random: Random): Scenario {
  const twin = structuredClone(scenario);
  for (const level of levelsOf(twin).filter(({ floor }) => floor.number >= from)) {
    swapSecrets(level, random);
    if (level.floor.number === from) continue;
    const isOnDoor = (foe): boolean => foe.victory || (foe.role === 'guardian' && level.floor.number === from + 1);
    const foes = level.foes.map((foe) => {
      const stake = foe.stake && { ...foe.stake, focus: 0, prize: { kind: 'strength', amount: 9 } };
      return isOnDoor(foe) ? foe : { ...foe, strength: 1, health: 1, trait: undefined, stake };
    });
    const omen = level.floor.number === from + 1 ? level.floor.omen : pick(random, OMENS);
    const hoard = level.floor.hoard && dealHoard(random);
    Object.assign(level, {
      foes,
      floor: { ...level.floor, omen, hoard, charms: level.floor.charms.toReversed().slice(1) },
    });
  }
  if (from === 1 && twin.run) Object.assign(twin.floor, { charms: twin.floor.charms.toReversed() });
  return twin;
}

/** What the rules let a player know of the rooms that `seen` has opened, taken from the secrets of `match`. */
function perceived(match: Match, { view }: Match): string {
  const { cave, hazards, clues, foes, floor } = presentLevel(match);
  const rooms = roomsOf(view).map((room) => {
    const isOpen =
      [...floor.carved, ...view.floor.sneaked].includes(room) || (isVisited(view, room) && !foeAt(view, room));
    const kinds = clues.sets[clues.setOf[room]].filter((kind) => isOpen || CLUE_KINDS[kind].atOnce);
    const counts = kinds.map((kind) => {
      const { rooms, hazard } = CLUE_KINDS[kind];
      return rooms(cave, room).filter((other) => hazards[other] & hazard).length;
    });
    return [isHidden(view, room) ? null : hazards[room], kinds, counts];
  });
  return JSON.stringify([rooms, foes, floor.hoard, view.choice?.of === 'charm' && floor.charms]);
}

function shown(match: Match, events): string {
  const hint = match.hint() ?? undefined;
  const refusals = EVERY_ACTION.map((action: Action) => refusalOf(match.view, action));
  return stateLine(match, { events, hint }).replace(/,"reveal":.*/, '') + refusals.join();
}

/** Gives how many positions were compared on each floor. */
function compareTwins(settings: fc.Arbitrary<object>, games: number): number[] {
  const compared = [0, 0, 0, 0, 0];
  const property = fc.property(settings, fc.nat(), fc.integer({ min: 1, max: 4 }), (given, seed, depth) => {
    const random = randomStream(String(seed), 'twin');
    const game = Table.remembered(given);
    const from = game.view.run ? depth : 1;
    const twin = new Match(game.settings, twinOf(game.record().scenario, from, random));
    let events = [game.opening, twin.opening];
    while (perceived(game, game) === perceived(twin, game)) {
      const { number } = game.view.floor;
      expect(events[1]).toEqual(events[0]);
      // Above the first floor that differs, a sample is enough.
      if (number >= from || random() < 0.1) {
        compared[number]++;
        expect(shown(twin, events[1])).toBe(shown(game, events[0]));
      }
      if (game.view.ending) break;
      const action = number < from ? game.advisor.hint().action : chooseOnFloor(game, random);
      events = [game.step(action).events, twin.step(action).events];
    }
  });
  fc.assert(property, { ...runs(games), endOnFailure: true });
  return compared.slice(1);
}

const LONG = { timeout: 180_000 };

test('two trials that differ only in hidden rooms give the same lines, hints and refusals', LONG, () => {
  expect(compareTwins(trialSettings(), 130)[0]).toBeGreaterThan(150);
});

test('so do two runs that differ in hidden rooms, unopened chests and what no door shows', LONG, () => {
  expect(Math.min(...compareTwins(descentSettings(), 24))).toBeGreaterThan(10);
});
