import { BIOME_RULES } from '../content/biomes.ts';
import { DIRECTIONS, neighbour, ROOM } from '../core/cave/grid.ts';
import { Game } from '../core/game.ts';
import { pick, type Random, shuffle } from '../core/random.ts';
import { PIT, planClues, WUMPUS } from '../core/rules/scenario.ts';
import type { ClueKind } from '../core/view/clues.ts';
import type { FloorBrief, FloorLayout } from './floor-brief.ts';
import { trialOn } from './trial.ts';

/** An open board that can be solved without a guess. It does not yet search for the brief's depth. */
export function layOutFloor({ biomes, size, pits, cast }: FloorBrief, random: Random): FloorLayout {
  const all = [...Array(size * size).keys()];
  const isInside = (cell: number, dir: number): boolean =>
    [cell >= size, cell % size < size - 1, cell < size * (size - 1), cell % size > 0][dir];
  const cells = Uint8Array.from(all, (cell) =>
    DIRECTIONS.reduce<number>((sum, dir) => sum | (+isInside(cell, dir) << dir), ROOM),
  );
  const { hasPools, hasWumpus } = BIOME_RULES[biomes[0]];
  const pools = Uint8Array.from(all, (cell) =>
    cell % 3 < 2 && (cell / size) % 3 < 2 ? 1 + Math.floor((cell % size) / 3) + 3 * Math.floor(cell / size / 3) : 0,
  );
  const cave = { rows: size, cols: size, wrap: false, cells, ...(hasPools && size % 3 === 0 && { pools }) };
  for (;;) {
    const [start, lair, ...others] = shuffle(random, [...all]);
    const hazards = new Uint8Array(all.length);
    for (const room of others.slice(0, pits)) hazards[room] = PIT;
    if (hasWumpus) hazards[lair] = WUMPUS;
    const sets = all.map((cell): ClueKind[] => [
      pick(random, BIOME_RULES[pick(random, biomes)].kinds),
      ...(hasWumpus ? ['reek' as const] : []),
      ...(cave.pools?.[cell] && pools.indexOf(pools[cell]) === cell ? ['pool' as const] : []),
    ]);
    const carved: number[] = [];
    for (let tries = 0; tries < 8; tries++) {
      const layout = {
        cave,
        hazards,
        clues: planClues(sets),
        start,
        carved,
        depth: { stalls: 0, compared: 0 },
        stations: null,
      };
      const game = new Game(trialOn(layout, biomes[0], 2));
      const order: number[] = [];
      for (let moved = true; moved; ) {
        moved = false;
        for (const at of all) {
          const { certain, maybe } = game.advisor.knowledge.note(at);
          if (maybe && !certain) continue;
          const result = game.apply({ type: certain & PIT ? 'chart' : certain ? 'shoot' : 'enter', at });
          if (!('refusal' in result) && !certain) order.push(at);
          moved ||= !('refusal' in result);
        }
      }
      if (game.view.ending && !cast) return layout;
      if (game.view.ending && cast) {
        const rooms = order.filter((room) => !carved.includes(room));
        const take = (count: number): number[] => shuffle(random, rooms).splice(0, count);
        if (rooms.length < 12) break;
        const [last, goal] = [rooms.pop() as number, rooms.pop() as number];
        const monsters = take(cast.monsters);
        const hungry = monsters.slice(0, cast.hungry);
        for (const room of hungry) sets[room].push('hunger');
        const stations = {
          monsters,
          hungry,
          pair: cast.pair ? monsters.slice(-2) : [],
          sentry: cast.sentry ? take(1)[0] : null,
          goal: cast.chest ? goal : last,
          chest: cast.chest ? last : null,
          braziers: take(cast.braziers),
        };
        return { ...layout, clues: planClues(sets), stations };
      }
      const stuck = all.filter(
        (cell) =>
          !hazards[cell] &&
          !game.view.known[cell] &&
          DIRECTIONS.some((dir) => isInside(cell, dir) && game.view.known[neighbour(cave, cell, dir)]),
      );
      if (stuck.length === 0) break;
      carved.push(pick(random, stuck));
    }
  }
}
