import fc from 'fast-check';
import type { GivenSettings } from '../../src/modes/resolve.ts';

/** A fixed seed, so that a failure shows on every run. `SEED=7 npx vitest run` tries others. */
export function runs(numRuns: number) {
  return { numRuns, seed: Number(process.env.SEED ?? 1) };
}

const between = (min: number, max: number) => fc.integer({ min, max });

/** Mostly a playable few, and sometimes none, any number or all that fit. */
function upTo(most: number) {
  return fc.oneof(
    { weight: 5, arbitrary: between(0, Math.ceil(most / 6)) },
    { weight: 2, arbitrary: between(0, most) },
    { weight: 1, arbitrary: fc.constantFrom(0, most) },
  );
}

const seeds = fc.string({ unit: 'grapheme', maxLength: 6 }).map((text) => `s${text}`);
const heroKinds = fc.constantFrom('knight', 'barbarian', 'ranger');
const difficulties = fc.constantFrom('easy', 'normal', 'hard');

/** The ranges are written out afresh here, so that they check the game's own. */
function caves(mode: 'quest' | 'hunt', longestSide: number): fc.Arbitrary<GivenSettings> {
  const side = between(3, longestSide);
  return fc.tuple(side, side, fc.boolean(), between(1, 2)).chain(([rows, cols, wrap, players]) => {
    const cells = rows * cols;
    const mostWalls = wrap ? cells + 1 : (rows - 1) * (cols - 1);
    const cave = fc.record({
      seed: seeds,
      difficulty: difficulties,
      walls: fc.oneof(between(0, mostWalls), fc.constantFrom(0, mostWalls), between(0, mostWalls)),
      tunnels: fc.boolean(),
      fair: fc.boolean(),
      arrows: fc.oneof(between(1, 4), between(1, 99)),
      start: fc.oneof(fc.constant(undefined), fc.tuple(between(0, rows - 1), between(0, cols - 1)).map(String)),
    });
    const contents =
      mode === 'hunt'
        ? fc.record({
            players: fc.constant(players),
            rival: players === 2 ? fc.boolean() : fc.constant(false),
            pits: upTo(cells - players - 1),
            bats: upTo(cells - players),
          })
        : upTo(cells - 5).chain((monsters) =>
            fc.record({
              hero: heroKinds,
              monsters: fc.constant(monsters),
              pits: upTo(cells - 5 - monsters),
              bats: upTo(cells - 4 - monsters),
            }),
          );
    return fc.tuple(cave, contents).map((parts) => Object.assign({ mode, rows, cols, wrap }, ...parts));
  });
}

export function caveSettings(longestSide = 9): fc.Arbitrary<GivenSettings> {
  return fc.oneof(caves('quest', longestSide), caves('hunt', longestSide));
}

const presets = fc.record({ mode: fc.constantFrom('quest', 'hunt'), seed: seeds, difficulty: difficulties });

const slayers = fc.record({
  mode: fc.constant('slayer'),
  seed: seeds,
  rows: between(3, 6),
  cols: between(3, 6),
  health: fc.oneof(between(1, 8), between(1, 9999)),
});

const stat = fc.oneof({ weight: 5, arbitrary: between(0, 12) }, between(0, 9999));
const fighters = fc
  .tuple(seeds, stat, stat, stat, stat)
  .map(([name, strength, defense, health, speed]) => `${name}:${[strength, defense, Math.max(1, health), speed]}`);

const duels = fc
  .oneof(
    fc.record({ bout: fc.oneof({ weight: 9, arbitrary: between(1, 12) }, fc.constant('classic')) }),
    fc.record({ hero: fc.oneof(heroKinds, fighters), foe: fighters, potions: between(0, 9) }),
  )
  .map((duel) => ({ mode: 'duel', seed: 'duel', ...duel }));

/** A floor takes a search to build, so there are few seeds, and `Table.remembered` builds each game once. */
export function trialSettings(): fc.Arbitrary<GivenSettings> {
  const biome = fc.constantFrom('hollow', 'crystal', 'mine', 'grotto', 'crypt', 'den');
  return fc
    .oneof(fc.record({ trial: between(1, 30) }), fc.record({ biome, size: between(6, 9), grade: between(1, 3) }))
    .map((floor) => ({ mode: 'trial', seed: `s${runs(1).seed}`, ...floor }));
}

export function descentSettings(): fc.Arbitrary<GivenSettings> {
  return fc.constantFrom(
    ...Object.entries({ knight: 0, barbarian: 2, ranger: 5 }).map(([hero, rank]) => {
      return { mode: 'descent', seed: `${hero}${runs(1).seed}`, hero, rank };
    }),
  );
}

export function floorSettings(): fc.Arbitrary<GivenSettings> {
  return fc.oneof(trialSettings(), descentSettings());
}

/** Legal settings of every mode that is not played on floors. */
export function anySettings(longestSide = 9): fc.Arbitrary<GivenSettings> {
  return fc.oneof({ weight: 7, arbitrary: caveSettings(longestSide) }, presets, slayers, duels);
}
