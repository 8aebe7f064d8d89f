import { MONSTERS } from '../content/bestiary.ts';
import { type Breed, type Rank, type Stairhead, TRAIT_SHARE, WYRMS } from '../content/descent.ts';
import { PIT_FED, TRAITS } from '../content/powers.ts';
import { pick, type Random, shuffle } from '../core/random.ts';
import type { Power } from '../core/rules/powers.ts';
import { type Foe, type Level, type Prize, RELICS, type Stake, type Thing } from '../core/rules/scenario.ts';
import type { Meeting } from './descent-costs.ts';
import type { RunFloor } from './descent-floors.ts';
import { pricedGuardian, pricedMonster } from './descent-prices.ts';
import { postSentry } from './descent-sentries.ts';
import type { Stations } from './floor-brief.ts';

/**
 * Draws the monsters of one floor, no two alike, and stands them and its things in their rooms. `guardians` are the kinds
 * that guard the run's other stairs, and gain this floor's.
 */
export function castFloor(
  { number, prizes: dealt, layout }: RunFloor,
  rank: Rank,
  stake: Stake,
  meeting: Meeting,
  guardians: Set<string>,
  random: Random,
): Pick<Level, 'foes' | 'occupants'> & { things: Thing[] } {
  const { stage } = meeting;
  const { monsters, hungry, pair, sentry, goal, chest, braziers } = layout.stations as Stations;
  const drawn = new Set<string>();
  const undrawn = ({ first, last, strength, health }: Breed): Foe[] =>
    MONSTERS.slice(first - 1, last)
      .filter(({ kind }) => !drawn.has(kind))
      .map((foe) => ({ ...foe, strength: foe.strength + strength, health: foe.health + health }));
  const take = (foe: Foe): Foe => {
    drawn.add(foe.kind);
    return foe;
  };
  const draw = (breed: Breed): Foe => take(pick(random, undrawn(breed)));
  const traits = shuffle(
    random,
    TRAITS.filter((trait) => trait !== PIT_FED),
  );
  const withTrait = (foe: Foe, trait: Power | false | undefined): Foe => (trait ? { ...foe, trait } : foe);

  const guard = (post: Stairhead): Foe => {
    const fresh = undrawn(post).filter(({ kind }) => !guardians.has(kind));
    const foe = take(pick(random, fresh));
    guardians.add(foe.kind);
    return pricedGuardian({ ...foe, prize: post.prize, role: 'guardian' }, post.mostCost, meeting);
  };

  const { guardian } = stage;
  const keeper: Foe = guardian
    ? withTrait(guard(guardian), rank.guardianTraits && traits.pop())
    : { ...pick(random, WYRMS), demands: RELICS, victory: 'slew-dragon' };
  const byRoom = new Map([[goal, keeper]]);
  byRoom.set(sentry, take(postSentry(undrawn(stage.sentry), stake, meeting)));
  const prizes = dealPrizes(dealt, monsters, pair, random);
  monsters.forEach((room, index) => {
    const trait = hungry.includes(room) ? PIT_FED : number > 1 && random() < TRAIT_SHARE && traits.pop();
    const foe = pricedMonster(
      withTrait(draw(stage.monsters), trait),
      prizes[index],
      meeting,
      [...byRoom.values()],
      random,
    );
    byRoom.set(room, pair.includes(room) ? { ...foe, role: 'paired', parts: true } : foe);
  });

  const occupants = new Uint8Array(layout.hazards.length);
  for (const [index, room] of [...byRoom.keys()].entries()) occupants[room] = index + 1;
  const things: Thing[] = braziers.map((room) => ({ kind: 'brazier', room }));
  if (guardian) things.push({ kind: 'stairs', room: goal });
  if (chest !== null) things.push({ kind: 'chest', room: chest });
  // A rank's hardship comes after the pricing, which would undo it.
  const foes = [...byRoom.values()].map((foe) =>
    foe.victory ? foe : { ...foe, health: foe.health + (rank.health ?? 0) },
  );
  return { foes, occupants, things };
}

/** One for each monster. Those of a pair differ in kind, or giving one up would be no choice. */
function dealPrizes(
  dealt: readonly Prize[],
  monsters: readonly number[],
  pair: readonly number[],
  random: Random,
): Prize[] {
  const prizes = shuffle(random, [...dealt]);
  const kinds = new Set(pair.map((room) => prizes[monsters.indexOf(room)].kind));
  return kinds.size === pair.length ? prizes : dealPrizes(dealt, monsters, pair, random);
}
