import { type Refutation, refute, sharedBy, type Tally, together } from '../core/reason/chains.ts';
import type { ProofStep, StepClue } from '../core/reason/proof.ts';
import { holding, inFull, type Namer, NONE_IN, others, roomOrRooms, some, UNITS } from './step-words.ts';
import { capitalised, listed } from './words.ts';

// The steps that weigh two or three clues.

function tallyOf({ open, count, found }: StepClue): Tally {
  return { open, missing: count - found.length };
}

/** The clues that need hazards, and those that limit them. */
function sidesIn({ clues, sides, holds }: ProofStep): StepClue[][] {
  if (sides) return [1, -1].map((side) => clues.filter((_, index) => sides[index] === side));
  const [first, second] = clues;
  return second.kind === 'total' && holds.length > 0 ? [[second], [first]] : [[first], [second]];
}

/** One clue against another, or two against one. */
export function tellCompared(step: ProofStep, namer: Namer): string {
  const { hazard, clear, holds } = step;
  const { name, placed } = namer;
  const [more, fewer] = sidesIn(step);
  const sentences = [tellNeed(step, more, namer), tellLimit(step, more, fewer, namer)];
  if (holds.length > 0) {
    const owners = more.filter(({ open }) => open.some((room) => holds.includes(room)));
    sentences.push(`So ${placed(othersOf(owners, holds, namer), holds)} ${holding(holds, hazard)}.`);
  }
  const { open } = together(more.map(tallyOf));
  const beyond = clear.filter((room) => !open.includes(room));
  const twice = clear.filter((room) => open.includes(room));
  const owners = fewer.filter((clue) => clue.open.some((room) => beyond.includes(room)));
  const places = [
    ...(beyond.length > 0 ? [placed(othersOf(owners, beyond, namer), beyond)] : []),
    ...(twice.length > 0 ? [placed(`the ${roomOrRooms(twice)} that all three count`, twice)] : []),
  ];
  const [needing, limiting] = [more, fewer].map((side) => listed(side.map(name)));
  const least = inFull(together(fewer.map(tallyOf)).missing);
  const needs = `${needing} ${holds.length > 0 ? 'still ' : ''}${more.length > 1 ? 'need' : 'needs'} ${least} in the shared rooms`;
  const all = `${needs}, which is all that ${limiting} ${fewer.length > 1 ? 'have' : 'has'}`;
  const none = `${NONE_IN[hazard]} ${places.join(', or in ')}`;
  if (twice.length > 0) sentences.push(`${all}, and a pit that both count would use up two. So ${none}.`);
  else if (clear.length > 0)
    sentences.push(holds.length > 0 || fewer.length > 1 ? `${all}, so ${none}.` : `So ${none}.`);
  return sentences.map(capitalised).join(' ');
}

function othersOf(owners: readonly StepClue[], rooms: readonly number[], { name }: Namer): string {
  const names = listed(owners.map(name));
  return owners.length > 1 ? `the ${others(rooms)} of ${names}` : `${names}’s ${others(rooms)}`;
}

function tellNeed({ hazard }: ProofStep, more: readonly StepClue[], { name, placed }: Namer): string {
  const [one, other] = more.map(tallyOf);
  const rooms = ({ open }: Tally): string => placed(some(open.length, 'room'), open);
  const first = `${name(more[0])} has ${some(one.missing, UNITS[hazard])} left to find, in ${rooms(one)}`;
  if (!other) return `${first}.`;
  const second = `${name(more[1])} has ${inFull(other.missing)}, in ${placed(some(other.open.length, 'other room'), other.open)}`;
  return `${first}, and ${second}. That makes ${inFull(one.missing + other.missing)}.`;
}

function tellLimit({ holds }: ProofStep, more: readonly StepClue[], fewer: readonly StepClue[], namer: Namer): string {
  const { name, placed } = namer;
  const [need, limit] = [more, fewer].map((side) => together(side.map(tallyOf)));
  const shared = sharedBy(need, limit);
  const least = inFull(limit.missing);
  const isChain = more.length + fewer.length > 2;
  const them = isChain ? 'those rooms' : 'them';
  const every = isChain ? 'all those rooms' : shared.length === 2 ? 'both' : 'them all';
  const counted = holds.length > 0 ? placed(`${inFull(shared.length)} of ${them}`, shared) : every;
  const atMost = `so ${shared.length === 1 ? 'it holds' : 'those hold'} at most ${least}`;
  if (fewer.length > 1) {
    const [one, other] = fewer.map((clue) => inFull(tallyOf(clue).missing));
    const cover = `Between them, ${listed(fewer.map(name))} count ${counted}.`;
    return `${cover} ${name(fewer[0])} has only ${one} left, and ${name(fewer[1])} only ${other}${holds.length > 0 ? `, ${atMost}` : ''}.`;
  }
  const has = `${name(fewer[0])}${fewer[0].kind === 'total' ? '' : ` counts ${counted}, and`} has only ${least} left`;
  return holds.length > 0 ? `${has}, ${atMost}.` : `${has} too.`;
}

/** A chain that settles one room, by supposing the opposite and following that until a clue breaks. */
export function tellSupposed({ clues, clear, holds }: ProofStep, namer: Namer): string {
  const { name, placed, ringed } = namer;
  const rooms = [...clear, ...holds];
  const isPit = holds.length > 0;
  const refutation = refute(clues.map(tallyOf), rooms, !isPit);
  const forced = (refutation?.forced ?? []).map(({ link, rooms: left, holds: arePits }) => {
    const clue = name(clues[link]);
    if (!arePits)
      return `Then ${clue} would have all its pits, so ${placed(`its ${others(left)}`, left)} would be clear.`;
    const last = left.length === 1 ? 'its last room' : `each of its last ${some(left.length, 'room')}`;
    return `Then ${clue} would need a pit in ${placed(last, left)}.`;
  });
  const failure = refutation
    ? tellBroken(clues, refutation, namer)
    : `Then every way of giving ${listed(clues.slice(0, 2).map(name))} their pits would give ${name(clues[2])} too many or too few.`;
  const supposition = `Suppose that ${ringed(rooms)} ${isPit ? 'were clear' : 'held a pit'}.`;
  return [supposition, ...forced, failure, `So ${ringed(rooms)} ${isPit ? 'holds a pit' : 'has no pit'}.`].join(' ');
}

function tellBroken(
  clues: readonly StepClue[],
  { broken, limit, tallies }: Refutation,
  { name, placed }: Namer,
): string {
  const { open, missing } = tallies[broken];
  const clue = name(clues[broken]);
  if (missing < 0) return `But that would give ${clue} too many pits.`;
  const needs = `But ${clue} would still need ${some(missing, 'pit')}`;
  if (open.length === 0) return `${needs}, with no room left.`;
  const rooms = placed(some(open.length, 'room'), open);
  if (limit === null) return `${needs}, with only ${rooms} left.`;
  const shared = sharedBy(tallies[broken], tallies[limit]).length;
  const counted = shared < open.length ? `${inFull(shared)} of them` : (['it', 'both'][shared - 1] ?? 'them all');
  const spare = tallies[limit].missing;
  const left = `would have ${spare === 0 ? 'none' : `only ${inFull(spare)}`} left`;
  return `${needs}, in ${rooms}, and ${name(clues[limit])}, which counts ${counted}, ${left}.`;
}
