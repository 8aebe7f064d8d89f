import { NOWHERE } from '../core/cave/grid.ts';
import type { Cast, Stations } from './floor-brief.ts';
import { FIRST_OF_CAST } from './floor-draft.ts';

/** Which pieces of a draft stand for which members of a cast. One that the cast lacks is `NOWHERE`. */
export interface Troupe {
  readonly all: readonly number[];
  readonly monsters: readonly number[];
  readonly hungry: readonly number[];
  readonly pair: readonly number[];
  readonly sentry: number;
  readonly stairs: number;
  readonly dragon: number;
  readonly chest: number;
  readonly braziers: readonly number[];
  /** The sentry and the dragon, which the floor must do without. */
  readonly bystanders: readonly number[];
  /** For each fight that may be needed, the rooms that it empties. */
  readonly fights: readonly (readonly number[])[];
}

export function troupeOf(cast: Cast | null): Troupe {
  const all: number[] = [];
  const several = (count = 0): number[] => {
    const first = all.length;
    while (all.length < first + count) all.push(FIRST_OF_CAST + all.length);
    return all.slice(first);
  };
  const one = (isWanted = false): number => several(Number(isWanted))[0] ?? NOWHERE;
  const monsters = several(cast?.monsters);
  const pair = cast?.pair ? monsters.slice(-2) : [];
  const [sentry, stairs, dragon] = [cast !== null, cast?.goal === 'stairs', cast?.goal === 'dragon'].map((is) =>
    one(is),
  );
  const alone = [...monsters, stairs].filter((piece) => piece !== NOWHERE && !pair.includes(piece));
  return {
    all,
    monsters,
    hungry: monsters.slice(0, cast?.hungry),
    pair,
    sentry,
    stairs,
    dragon,
    chest: one(cast?.chest),
    braziers: several(cast?.braziers),
    bystanders: [sentry, dragon].filter((piece) => piece !== NOWHERE),
    fights: [...alone.map((piece) => [piece]), ...(cast?.pair ? [pair] : [])],
  };
}

/** `turnOf` gives the order in which rooms are reached. */
export function stationsOf(troupe: Troupe, pieces: Int8Array, turnOf: Uint8Array): Stations {
  const inOrder = (some: readonly number[]): number[] =>
    some.map((piece) => pieces[piece]).sort((one, other) => turnOf[one] - turnOf[other]);
  return {
    monsters: inOrder(troupe.monsters),
    hungry: inOrder(troupe.hungry),
    pair: inOrder(troupe.pair),
    sentry: pieces[troupe.sentry],
    goal: pieces[troupe.stairs] ?? pieces[troupe.dragon],
    chest: pieces[troupe.chest] ?? null,
    braziers: inOrder(troupe.braziers),
  };
}
