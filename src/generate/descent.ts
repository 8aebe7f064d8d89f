import { HEROES, type HeroKind } from '../content/bestiary.ts';
import { OUTFITS, RUN, RUN_RULES, STAGES } from '../content/descent.ts';
import { SKILLS } from '../content/powers.ts';
import { provenMoves } from '../core/advise/floor-hints.ts';
import { routineGrade } from '../core/advise/run-policy.ts';
import { Game } from '../core/game.ts';
import { type Random, randomStream } from '../core/random.ts';
import { edgesOf } from '../core/rules/powers.ts';
import type { Level, Scenario } from '../core/rules/scenario.ts';
import type { View } from '../core/view/view.ts';
import { castFloor } from './descent-cast.ts';
import { dealCharms } from './descent-charms.ts';
import { hardshipsOf, layOutRun, type RunFloor } from './descent-floors.ts';
import { dealHoard, withHoard } from './descent-hoard.ts';
import { dealOmens } from './descent-omens.ts';
import { bareLevel } from './trial.ts';

/** After so many casts that the hints lose, each further one gives the hero a little more health. */
const PLAIN_CASTS = 8;
const MERCY = 3;
const MOST_CASTS = 60;

export function buildDescent(
  seed: string,
  hero: HeroKind,
  rank: number,
  onProgress?: (share: number) => void,
): Scenario {
  return castRun(layOutRun(seed, rank, onProgress), seed, hero, rank);
}

/** Draws monsters, charms and omens for these floors, and again until following the hints wins. */
export function castRun(floors: readonly RunFloor[], seed: string, hero: HeroKind, rank: number): Scenario {
  for (let cast = 0; cast < MOST_CASTS; cast++) {
    const scenario = drawRun(
      floors,
      randomStream(seed, `cast ${cast}`),
      hero,
      rank,
      MERCY * Math.max(0, cast + 1 - PLAIN_CASTS),
    );
    // The hints take only crowns that leave the win, so the proof can do without them.
    if (endByHints(scenario).ending?.status === 'won')
      return withHoard(scenario, dealHoard(randomStream(seed, 'hoard')));
  }
  throw new Error('No run that can be won was found for this seed.');
}

export function drawRun(
  floors: readonly RunFloor[],
  random: Random,
  kind: HeroKind,
  rankNumber: number,
  mercy = 0,
): Scenario {
  const rank = hardshipsOf(rankNumber);
  const omens = dealOmens(
    random,
    floors.map(({ number }) => number),
  );
  const tolled = floors.filter((_, place) => edgesOf([omens[place]]).carry > 0).map(({ number }) => STAGES[number - 1]);
  const treasures = dealCharms(random, kind, new Set(tolled));
  const guardians = new Set<string>();
  const [first, ...levels] = floors.map((runFloor, place): Level & Required<Pick<Level, 'floor'>> => {
    const { number, biome, brief, layout } = runFloor;
    const { chest, stake } = treasures[number - 1];
    const omen = omens[place];
    const meeting = { hero: kind, stage: STAGES[number - 1], omen };
    const { things, ...cast } = castFloor(runFloor, rank, stake, meeting, guardians, random);
    const bare = bareLevel(layout, biome, brief.grade);
    const doors = floors.slice(1).flatMap((below, index) => (below.number === number + 1 ? [index] : []));
    return { ...bare, ...cast, floor: { ...bare.floor, number, things, charms: chest, doors, omen } };
  });
  const { extraArrows, ...figures } = HEROES[kind];
  const hero = { ...figures, ...OUTFITS[kind], kind, start: floors[0].layout.start, computer: false };
  return {
    ...first,
    run: { ...RUN, ropes: rank.ropes ?? RUN.ropes, skill: SKILLS[kind], charms: [], levels },
    heroes: [{ ...hero, health: hero.health + mercy }],
    rules: RUN_RULES,
    batSeed: '',
    fair: true,
  };
}

/** Plays the hints through the real rules. No time goes on finding the easiest of their routine moves. */
export function endByHints(scenario: Scenario): View {
  const game = new Game(scenario, { rewindable: false });
  const { view, advisor } = game;
  while (!view.ending) {
    const moves = view.battle || view.choice ? [] : provenMoves(view, advisor.knowledge, routineGrade(view));
    for (const move of moves) game.apply(move);
    if (moves.length > 0) continue;
    const { action, reason } = advisor.hint();
    // Against the final foe, each round's hint is the next of the same line.
    if (reason.kind === 'blow' && reason.foe.victory) for (const type of reason.actions) game.apply({ type });
    else if ('refusal' in game.apply(action)) throw new Error(`A hint was refused: ${action.type}`);
  }
  return view;
}
