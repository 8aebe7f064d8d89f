import { EAST, isRoom, NORTH, rowCol, SOUTH, WEST } from '../core/cave/grid.ts';
import type { Reveal } from '../core/game.ts';
import { BATS, type Figures, type Foe, HAZARDS, type Hazard, WUMPUS } from '../core/rules/scenario.ts';
import { cluesAt, warns } from '../core/view/clues.ts';
import { exitsOf } from '../core/view/options.ts';
import { CLEARED, heroOnTurn, isVisited, type View } from '../core/view/view.ts';
import { type Fight, fightAt } from '../play/fights.ts';
import type { Match } from '../play/match.ts';
import { type NoteLevel, shownNote } from '../play/notes.ts';
import { tellClues } from './clues.ts';
import { tellCost } from './fights.ts';
import { tellMark, tellRoomNote } from './notes.ts';
import { DIRECTION_NAMES, HAZARD_WORDS, place, prizeFor, prizeName, tellStats } from './words.ts';

const DEAD_WUMPUS = 'The Wumpus lies dead here.';

function tellHolding(hazard: Hazard, certain: boolean): string {
  const { one, effect } = HAZARD_WORDS[hazard];
  return `${certain ? 'It holds' : 'It may hold'} ${one}: ${effect}.`;
}

export function tellFigures(who: Figures): string {
  return `${who.name}: ${tellStats(who, { health: true })}.`;
}

function explainFoe(foe: Foe): string[] {
  return foe.prize ? [tellFigures(foe), `It guards ${prizeName(foe.prize)}.`] : [tellFigures(foe)];
}

function explainFight(view: View, fight: Fight): string[] {
  const { foe } = fight;
  const prize = foe.prize ? [`It guards ${prizeFor(heroOnTurn(view), foe.prize)}.`] : [];
  return [tellFigures(foe), ...prize, `Fought now, it ${tellCost(fight)}.`];
}

/** What the marks on a room mean: a heading, then a line for each. Empty where the map shows no room. */
export function explainRoom(match: Match, room: number, level: NoteLevel): string[] {
  const { view, marks } = match;
  const holds = isVisited(view, room) ? undefined : view.landmarks.find((landmark) => landmark.room === room)?.holds;
  const lines = [`Room ${place(view, room)}`];
  if (holds) lines.push(holds === 'dragon' ? 'The dragon lies here.' : `The guardian of the ${holds} waits here.`);
  if (!isRoom(view, room)) return holds ? lines : [];
  const note = shownNote(match, room, level);
  const fight = fightAt(view, room);
  if (fight) lines.push(...explainFight(view, fight));
  if (!isVisited(view, room)) {
    const dangers = HAZARDS.filter((hazard) => note && (note.certain | note.maybe) & hazard);
    lines.push(...dangers.map((hazard) => tellHolding(hazard, ((note?.certain ?? 0) & hazard) !== 0)));
    if (holds) lines.push('A monster’s room holds no hazard.');
    else if (dangers.length === 0)
      lines.push(note ? 'Safe: the clues rule out a pit, bats and the Wumpus.' : 'Not yet visited.');
  } else if (view.wumpus !== 'none') {
    if (view.known[room] & BATS) lines.push(tellHolding(BATS, true));
    lines.push(tellClues(cluesAt(view, room)));
  }
  if (view.known[room] & WUMPUS && view.wumpus === 'dead') lines.push(DEAD_WUMPUS);
  if (marks.has(room)) lines.push(`Your mark: ${marks.get(room)}.`);
  return lines;
}

export function explainRevealed(view: View, { cave, hazards, occupants, foes }: Reveal, room: number): string[] {
  if (!isRoom(cave, room)) return [];
  const lines = [`Room ${place(cave, room)}`];
  for (const hazard of HAZARDS.filter((kind) => hazards[room] & kind)) {
    lines.push(hazard === WUMPUS && view.wumpus === 'dead' ? DEAD_WUMPUS : tellHolding(hazard, true));
  }
  const foe = foes[occupants[room] - 1];
  if (foe) lines.push(...(view.known[room] & CLEARED ? [`${foe.name}, defeated.`] : explainFoe(foe)));
  return lines;
}

/** A room's clues, and what is known of each room that they count. */
export function tellClueAt(match: Match, room: number, level: NoteLevel): string {
  const { view } = match;
  const clues = cluesAt(view, room).filter(warns);
  const counted = [...new Set(clues.flatMap(({ rooms }) => rooms))].map(
    (other) => `${place(view, other)}: ${tellRoomNote(match, other, level)}${tellMark(match, other)}`,
  );
  return `Room ${place(view, room)}. ${tellClues(cluesAt(view, room))} It counts ${counted.join('; ')}.`;
}

/** How far a room lies from the hero on turn, as the bat flies: `3 north, 5 east`. */
export function tellBearing(view: View, room: number): string {
  const [from, to] = [rowCol(view, heroOnTurn(view).at), rowCol(view, room)];
  const legs = [view.rows, view.cols].flatMap((size, axis) => {
    const gap = to[axis] - from[axis];
    const shortest = view.wrap ? gap - Math.round(gap / size) * size : gap;
    const dir = axis === 0 ? (shortest < 0 ? NORTH : SOUTH) : shortest < 0 ? WEST : EAST;
    return shortest === 0 ? [] : [`${Math.abs(shortest)} ${DIRECTION_NAMES[dir]}`];
  });
  return legs.join(', ') || 'here';
}

/** The room of the hero on turn, its clues and its exits with their notes, for those who do not see the map. */
export function tellSurroundings(match: Match, level: NoteLevel): string {
  const { view } = match;
  const { at, name, arrows } = heroOnTurn(view);
  const exits = exitsOf(view, at).map(({ dir, room }) => {
    return `${DIRECTION_NAMES[dir]} to ${place(view, room)}: ${tellRoomNote(match, room, level)}${tellMark(match, room)}`;
  });
  const who = view.heroes.length > 1 ? `${name} is` : 'You are';
  const senses = view.wumpus === 'none' ? '' : ` ${tellClues(cluesAt(view, at))} Arrows: ${arrows}.`;
  const goals = view.landmarks
    .filter(({ room }) => !(view.known[room] & CLEARED))
    .map(({ room, holds }) => ` The ${holds}: ${tellBearing(view, room)}.`);
  return `${who} in room ${place(view, at)}.${senses} Exits: ${exits.join('; ')}.${goals.join('')}`;
}
