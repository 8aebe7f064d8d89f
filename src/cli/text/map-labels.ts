import type { Note } from '../../core/reason/proof.ts';
import { type Foe, HAZARDS } from '../../core/rules/scenario.ts';
import { type Clue, cluesAt } from '../../core/view/clues.ts';
import { CLEARED, foeAt, isVisited, livingHazards } from '../../core/view/view.ts';
import type { Match } from '../../play/match.ts';
import { shownNote } from '../../play/notes.ts';
import { HAZARD_NAMES } from '../../text/words.ts';
import type { Session } from './session.ts';

export const LABEL_WIDTH = 5;

type Label = readonly [text: string, colour: 'cyan' | 'red' | 'yellow' | 'green' | 'magenta' | 'reset'];

const LANDMARK_SIGNS = { sword: 'Sw', shield: 'Sh', dragon: 'D' };

export function legend({ view }: Match): string[] {
  const people = view.heroes.length > 1 ? '@1 @2 the players' : '@ you';
  const foes = view.finalFoe ? '   M monster   D dragon' : '';
  const rooms = [`${people}   [ ] visited   ( ) not visited${foes}`];
  if (view.landmarks.length > 0) rooms.push('Sw the sword’s guardian   Sh the shield’s guardian');
  if (view.wumpus === 'none') return rooms;
  const hazards = 'P pit   B bats   W Wumpus';
  if (view.ending) return [...rooms, hazards];
  return [...rooms, `${hazards}   ? perhaps   ok safe`, 'd draft   w wings   s stench   d2 a draft from two pits'];
}

export function roomLabel(session: Session, room: number): string {
  const { view } = session.match;
  const [text, colour] = contentsOf(session, room);
  const [open, close] = isVisited(view, room) ? '[]' : '()';
  const centred = (text.length === 1 ? ` ${text}` : text).padEnd(LABEL_WIDTH - 2);
  // A crowded label takes the place of its brackets.
  const label =
    centred.length > LABEL_WIDTH - 2 ? text.padEnd(LABEL_WIDTH).slice(0, LABEL_WIDTH) : open + centred + close;
  return session.terminal.colours[colour](label);
}

function contentsOf({ match, preferences: { notes } }: Session, room: number): Label {
  const { view } = match;
  const reveal = match.reveal();
  const heroes = view.heroes.flatMap((hero, index) => (hero.at === room ? [index + 1] : []));
  const token = heroes.length === 0 ? '' : `@${view.heroes.length > 1 ? heroes.join('') : ''}`;
  const hazards = initials(reveal ? reveal.hazards[room] : view.known[room] & livingHazards(view));
  const landmark = view.landmarks.find((shown) => shown.room === room);
  const occupant = reveal?.foes[reveal.occupants[room] - 1] ?? foeAt(view, room);
  const sign = landmark ? LANDMARK_SIGNS[landmark.holds] : initialOf(occupant);
  const foe = view.known[room] & CLEARED ? '' : sign;

  if (token) return [token + hazards + foe, 'cyan'];
  if (foe) return [foe, 'magenta'];
  if (reveal) return [hazards, hazards ? 'red' : 'reset'];
  if (isVisited(view, room)) return [hazards + cluesAt(view, room).map(signOf).join(''), 'reset'];
  const note = shownNote(match, room, notes);
  if (!note) return ['', 'reset'];
  const { certain, maybe } = note;
  return [initials(certain) || (maybe ? `${initials(maybe)}?` : 'ok'), noteColour(note)];
}

export function noteColour({ certain, maybe }: Note): 'red' | 'yellow' | 'green' {
  if (certain) return 'red';
  return maybe ? 'yellow' : 'green';
}

function initials(flags: number): string {
  return HAZARDS.map((hazard) => (flags & hazard ? HAZARD_NAMES[hazard][0] : '')).join('');
}

function initialOf(foe: Foe | undefined): string {
  if (!foe) return '';
  return foe.victory ? 'D' : 'M';
}

function signOf({ kind: [letter], count }: Clue): string {
  return count > 1 ? letter + count : letter.repeat(count);
}
