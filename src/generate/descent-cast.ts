import { type HeroKind, MONSTERS } from '../content/bestiary.ts';
import {
  type Breed,
  PRIZES_BY_WORTH,
  RANSOM_DISCOUNT,
  type Rank,
  STAGES,
  TRAIT_SHARE,
  WYRMS,
} from '../content/descent.ts';
import { PIT_FED, TRAITS } from '../content/powers.ts';
import { pick, type Random, shuffle } from '../core/random.ts';
import type { Power } from '../core/rules/powers.ts';
import { type Foe, type Level, RELICS, type Stake, type Thing } from '../core/rules/scenario.ts';
import type { RunFloor } from './descent-floors.ts';
import { ransomOf, warinessOf } from './descent-prices.ts';
import { postSentry } from './descent-sentries.ts';
import type { Stations } from './floor-brief.ts';

/** Draws the monsters of one floor, no two alike, and stands them and its things in their rooms. */
export function castFloor(
  { number, prizes: dealt, layout }: RunFloor,
  rank: Rank,
  stake: Stake,
  hero: HeroKind,
  random: Random,
): Pick<Level, 'foes' | 'occupants'> & { things: Thing[] } {
  const stage = STAGES[number - 1];
  const { monsters, hungry, pair, sentry, goal, chest, braziers } = layout.stations as Stations;
  const drawn = new Set<string>();
  const undrawn = ({ first, last, strength, health }: Breed): Foe[] =>
    MONSTERS.slice(first - 1, last)
      .filter(({ kind }) => !drawn.has(kind))
      .map((foe) => ({ ...foe, strength: foe.strength + strength, health: foe.health + health + (rank.health ?? 0) }));
  const take = (foe: Foe): Foe => {
    drawn.add(foe.kind);
    return foe;
  };
  const draw = (breed: Breed, priceShare = 1): Foe => {
    const foe = take(pick(random, undrawn(breed)));
    return { ...foe, wariness: warinessOf(foe, number, hero, priceShare) };
  };
  const traits = shuffle(
    random,
    TRAITS.filter((trait) => trait !== PIT_FED),
  );
  const withTrait = (foe: Foe, trait: Power | false | undefined): Foe => (trait ? { ...foe, trait } : foe);

  const { guardian } = stage;
  const keeper: Foe = guardian
    ? withTrait({ ...draw(guardian), prize: guardian.prize, role: 'guardian' }, rank.guardianTraits && traits.pop())
    : { ...pick(random, WYRMS), demands: RELICS, victory: 'slew-dragon' };
  const byRoom = new Map([[goal, keeper]]);
  byRoom.set(sentry, take(postSentry(undrawn(stage.sentry), number, stake, hero)));
  const prizes = shuffle(random, [...dealt]);
  const bodies = monsters.map(() => draw(stage.monsters, RANSOM_DISCOUNT));
  // Of a pair, the better prize has the harder monster, so that there is a choice.
  const [one, other] = pair.map((room) => monsters.indexOf(room));
  const worth = (index: number): number => PRIZES_BY_WORTH.indexOf(prizes[index].kind);
  if (pair.length > 0 && worth(one) > worth(other) !== mightOf(bodies[one]) > mightOf(bodies[other])) {
    [prizes[one], prizes[other]] = [prizes[other], prizes[one]];
  }
  monsters.forEach((room, index) => {
    const [body, prize] = [bodies[index], prizes[index]];
    const ransom = ransomOf(body, prize, number, hero, random);
    const foe: Foe = { ...body, prize, ransom, ...(pair.includes(room) && { role: 'paired' }) };
    byRoom.set(
      room,
      withTrait(foe, hungry.includes(room) ? PIT_FED : number > 1 && random() < TRAIT_SHARE && traits.pop()),
    );
  });

  const occupants = new Uint8Array(layout.hazards.length);
  for (const [index, room] of [...byRoom.keys()].entries()) occupants[room] = index + 1;
  const things: Thing[] = braziers.map((room) => ({ kind: 'brazier', room }));
  if (guardian) things.push({ kind: 'stairs', room: goal });
  if (chest !== null) things.push({ kind: 'chest', room: chest });
  return { foes: [...byRoom.values()], occupants, things };
}

/** A rough measure of what a fight costs. */
function mightOf({ strength, defense, health }: Foe): number {
  return (strength - 3) * (health + 3 * defense);
}
