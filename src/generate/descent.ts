import { HEROES, type HeroKind, MONSTERS, PRIZES } from '../content/bestiary.ts';
import { type Biome, LAIR } from '../content/biomes.ts';
import {
  ARROWS,
  BRAZIERS,
  type Breed,
  CHARMS_OFFERED,
  RANKS,
  type Rank,
  RUN,
  STAGES,
  type Stage,
  WYRM,
} from '../content/descent.ts';
import { CHARMS, PIT_FED, SKILLS, TRAITS } from '../content/powers.ts';
import { pick, type Random, randomStream, shuffle } from '../core/random.ts';
import { TACTICS } from '../core/rules/actions.ts';
import type { Power } from '../core/rules/powers.ts';
import { type Foe, type Level, RELICS, type Scenario, type Thing } from '../core/rules/scenario.ts';
import type { FloorBrief, FloorLayout, Stations } from './floor-brief.ts';
import { layOutFloor } from './floor-layout.ts';
import { bareLevel } from './trial.ts';

export function hardshipsOf(rank: number): Rank {
  return Object.assign({}, ...RANKS.slice(0, rank + 1));
}

export function briefFor(stage: Stage, biome: Biome, rank: Rank, random: Random): FloorBrief {
  const { size, pits, stalls, compared, prizes, guardian } = stage;
  const isFirst = stage === STAGES[0];
  const chained = guardian ? 0 : (rank.chained ?? 0);
  return {
    biomes: guardian ? [biome] : ['crystal', biome],
    size,
    pits,
    grade: chained ? 3 : compared ? 2 : 1,
    stalls,
    compared,
    chained,
    silence: rank.silence ?? 0,
    cast: {
      monsters: prizes.length,
      hungry: Number(!isFirst && random() < 0.4),
      pair: !isFirst,
      sentry: !isFirst,
      goal: guardian ? 'stairs' : 'dragon',
      chest: guardian !== null,
      braziers: guardian ? 0 : BRAZIERS,
    },
  };
}

export function buildDescent(seed: string, kind: HeroKind, rankNumber: number): Scenario {
  const random = randomStream(seed, 'descent');
  const rank = hardshipsOf(rankNumber);
  const charms = shuffle(random, [...CHARMS]);
  const levels: Level[] = [];
  STAGES.forEach((stage, depth) => {
    const offered = stage.guardian ? charms.splice(0, CHARMS_OFFERED) : [];
    const below = levels.length + stage.doors - 1;
    const doors = Array.from({ length: STAGES[depth + 1]?.doors ?? 0 }, (_, door) => below + door);
    for (const biome of shuffle(random, [...stage.biomes]).slice(0, stage.doors)) {
      const brief = briefFor(stage, biome, rank, random);
      const layout = layOutFloor(brief, random);
      const bare = bareLevel(layout, stage.guardian ? biome : LAIR, brief.grade);
      const { things, ...peopled } = people(stage, layout, random);
      levels.push({ ...bare, ...peopled, floor: { ...bare.floor, number: depth + 1, things, charms: offered, doors } });
    }
  });
  const [first, ...deeper] = levels;
  const { extraArrows, ...figures } = HEROES[kind];
  return {
    ...first,
    run: { ...RUN, ropes: rank.ropes ?? RUN.ropes, skill: SKILLS[kind], charms: [], levels: deeper },
    heroes: [{ ...figures, kind, start: first.floor?.start ?? 0, arrows: ARROWS + extraArrows, computer: false }],
    rules: { blows: 'by-speed', battleActions: [...TACTICS, 'skill'], losesWithoutArrows: false, wumpusPrize: null },
    batSeed: '',
    fair: true,
  };
}

function people(
  stage: Stage,
  layout: FloorLayout,
  random: Random,
): Pick<Level, 'foes' | 'occupants'> & { things: Thing[] } {
  const { monsters, hungry, pair, sentry, goal, chest, braziers } = layout.stations as Stations;
  const bred = ({ first, last, strength, health }: Breed): Foe => {
    const foe = pick(random, MONSTERS.slice(first - 1, last));
    return { ...foe, strength: foe.strength + strength, health: foe.health + health };
  };
  const prizes = shuffle(random, [...stage.prizes]);
  const byRoom = new Map<number, Foe>();
  monsters.forEach((room, index) => {
    const other: Power | false = stage !== STAGES[0] && random() < 0.4 && pick(random, TRAITS.slice(1));
    const trait = hungry.includes(room) ? PIT_FED : other;
    byRoom.set(room, {
      ...bred(stage.monsters),
      prize: PRIZES[prizes[index]],
      ...(pair.includes(room) && { role: 'paired' }),
      ...(trait && { trait }),
    });
  });
  if (sentry !== null) byRoom.set(sentry, { ...bred(stage.monsters), role: 'sentry' });
  byRoom.set(
    goal,
    stage.guardian
      ? { ...bred(stage.guardian), prize: PRIZES[stage.guardian.prize], role: 'guardian' }
      : { ...WYRM, demands: RELICS, victory: 'slew-dragon' },
  );
  const occupants = new Uint8Array(layout.hazards.length);
  for (const [index, room] of [...byRoom.keys()].entries()) occupants[room] = index + 1;
  const things: Thing[] = braziers.map((room) => ({ kind: 'brazier', room }));
  if (stage.guardian) things.push({ kind: 'stairs', room: goal });
  if (chest !== null) things.push({ kind: 'chest', room: chest });
  return { foes: [...byRoom.values()], occupants, things };
}
