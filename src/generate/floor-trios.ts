// What three clues settle, for one who knows the pits. A group of rooms is named by the flags of the clues that count it.
import { arrange } from '../core/reason/chains.ts';

export const GROUPS = 8;

const [UNTRIED, LOOSE, TIGHT] = [0, 1, 2];
/** What `maySettle` has answered. */
const verdicts = new Uint8Array(1 << (2 * GROUPS));
const tallies = [{ missing: 0 }, { missing: 0 }, { missing: 0 }];

/** A bit for each group that has one of `rooms`, given one word of them and of each clue. */
export function groupsIn(rooms: number, first: number, second: number, third: number): number {
  const both = rooms & first & second;
  const onlyFirst = rooms & first & ~second;
  const onlySecond = rooms & ~first & second;
  return (
    flag(onlyFirst & ~third, 0b001) |
    flag(onlySecond & ~third, 0b010) |
    flag(both & ~third, 0b011) |
    flag(rooms & ~first & ~second & third, 0b100) |
    flag(onlyFirst & third, 0b101) |
    flag(onlySecond & third, 0b110) |
    flag(both & third, 0b111)
  );
}

/** Has no branch, since none could be foreseen. */
function flag(rooms: number, group: number): number {
  return ((rooms | -rooms) >>> 31) << group;
}

/** A bit for each group that is all pits or all clear in every arrangement. `held` gives the pits of one of them. */
export function settledGroups(sizes: ArrayLike<number>, held: ArrayLike<number>): number {
  let filled = 0;
  for (const tally of tallies) tally.missing = 0;
  for (let group = 1; group < GROUPS; group++) {
    if (sizes[group] > 0) filled |= 1 << group;
    for (let link = 0; link < tallies.length; link++) if ((group >> link) & 1) tallies[link].missing += held[group];
  }
  const { mayHold, mayLack } = arrange(sizes, tallies);
  return filled & ~(mayHold & mayLack);
}

/**
 * Rules most trios out with no counting. More rooms only allow more arrangements, so nothing is settled if nothing would
 * be with just one pit in each group that has any, and one clear room likewise.
 */
export function maySettle(withPit: number, withClear: number): boolean {
  const key = (withPit << GROUPS) | withClear;
  if (verdicts[key] === UNTRIED) verdicts[key] = settlesLeast(withPit, withClear) ? TIGHT : LOOSE;
  return verdicts[key] === TIGHT;
}

function settlesLeast(withPit: number, withClear: number): boolean {
  const held = new Int32Array(GROUPS).map((_, group) => (withPit >> group) & 1);
  const sizes = held.map((pits, group) => pits + ((withClear >> group) & 1));
  return settledGroups(sizes, held) !== 0;
}
