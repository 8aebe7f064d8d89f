import { isRoom } from '../core/cave/grid.ts';
import type { Reveal } from '../core/game.ts';
import { BATS, type Figures, type Foe, HAZARDS, type Hazard, WUMPUS } from '../core/rules/scenario.ts';
import { cluesAt } from '../core/view/clues.ts';
import { exitsOf } from '../core/view/options.ts';
import { CLEARED, foeAt, heroOnTurn, isVisited, type View } from '../core/view/view.ts';
import type { Match } from '../play/match.ts';
import { type NoteLevel, shownNote } from '../play/notes.ts';
import { tellClues } from './clues.ts';
import { tellMark, tellRoomNote } from './notes.ts';
import { DIRECTION_NAMES, HAZARD_WORDS, place, prizeName, tellStats } from './words.ts';

const DEAD_WUMPUS = 'The Wumpus lies dead here.';

function holds(hazard: Hazard, certain: boolean): string {
  const { one, effect } = HAZARD_WORDS[hazard];
  return `${certain ? 'It holds' : 'It may hold'} ${one}: ${effect}.`;
}

export function tellFigures(who: Figures): string {
  return `${who.name}: ${tellStats(who, { health: true })}.`;
}

function explainFoe(foe: Foe): string[] {
  return foe.prize ? [tellFigures(foe), `It guards ${prizeName(foe.prize)}.`] : [tellFigures(foe)];
}

/** What the marks on a room mean: a heading, then a line for each. Empty where the map shows no room. */
export function explainRoom(match: Match, room: number, level: NoteLevel): string[] {
  const { view, marks } = match;
  if (!isRoom(view, room)) return [];
  const lines = [`Room ${place(view, room)}`];
  const note = shownNote(match, room, level);
  const foe = foeAt(view, room);
  if (foe) lines.push(...explainFoe(foe));
  if (!isVisited(view, room)) {
    const dangers = HAZARDS.filter((hazard) => note && (note.certain | note.maybe) & hazard);
    lines.push(...dangers.map((hazard) => holds(hazard, ((note?.certain ?? 0) & hazard) !== 0)));
    if (dangers.length === 0)
      lines.push(note ? 'Safe: the clues rule out a pit, bats and the Wumpus.' : 'Not yet visited.');
  } else if (view.wumpus !== 'none') {
    if (view.known[room] & BATS) lines.push(holds(BATS, true));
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
    lines.push(hazard === WUMPUS && view.wumpus === 'dead' ? DEAD_WUMPUS : holds(hazard, true));
  }
  const foe = foes[occupants[room] - 1];
  if (foe) lines.push(...(view.known[room] & CLEARED ? [`${foe.name}, defeated.`] : explainFoe(foe)));
  return lines;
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
  return `${who} in room ${place(view, at)}.${senses} Exits: ${exits.join('; ')}.`;
}
