import { BATS } from '../../core/rules/scenario.ts';
import { cluesAt, warns } from '../../core/view/clues.ts';
import { exitsOf } from '../../core/view/options.ts';
import { type Ending, foeAt, type Hero, heroOnTurn, isVisited, type View } from '../../core/view/view.ts';
import type { Match } from '../../play/match.ts';
import { shownNote } from '../../play/notes.ts';
import { printable } from '../../settings/quote.ts';
import { tellClues } from '../../text/clues.ts';
import { tellEnding } from '../../text/endings.ts';
import { tellHindsight } from '../../text/hindsight.ts';
import { tellMark, tellRoomNote } from '../../text/notes.ts';
import { tellLandmarks, tellObjective } from '../../text/status.ts';
import { count, DIRECTION_NAMES, listed, place, tellStats, theFoe } from '../../text/words.ts';
import type { Colours } from '../terminal.ts';
import { noteColour } from './map-labels.ts';
import type { Session } from './session.ts';

/** What every player is told before the first move. */
export function titlePanel({ match: { mode, hasMap, settings, view }, terminal: { colours } }: Session): string[] {
  const title = colours.bold(mode.title);
  if (!hasMap) return [title];
  const { totals, finalFoe } = view;
  const contents = view.wumpus === 'none' ? [] : ['the Wumpus'];
  if (totals.pits > 0) contents.push(count(totals.pits, 'pit'));
  if (totals.bats > 0) contents.push(`bats in ${count(totals.bats, 'room')}`);
  if (finalFoe) contents.push(count(totals.foes - 1, 'monster'), theFoe(finalFoe));
  return [
    `${title}, seed ${printable(settings.seed)}`,
    `The cave is ${view.rows}×${view.cols}${view.wrap ? ', wrapped,' : ''} and holds ${listed(contents)}.`,
    finalFoe
      ? `To slay ${theFoe(finalFoe)} (${tellStats(finalFoe, { health: true })}) you need the ${finalFoe.demands.join(' and the ')}.`
      : `${tellObjective(view)}.`,
    ...tellLandmarks(view),
    'Type help at any time.',
  ];
}

export function roomPanel(session: Session): string[] {
  const { match, terminal, preferences } = session;
  const { view } = match;
  const { colours } = terminal;
  const hero = heroOnTurn(view);
  const clues = cluesAt(view, hero.at);
  const exits = exitsOf(view, hero.at).map(({ dir, room }) => {
    const note = colours[exitColour(session, room)](tellRoomNote(match, room, preferences.notes));
    return `  ${DIRECTION_NAMES[dir].padEnd(5)} to ${place(view, room).padEnd(7)} ${note}${tellMark(match, room)}`;
  });
  const tint = clues.some(warns) ? colours.yellow : String;
  return [...heroLines(view, colours), tint(tellClues(clues)), ...exits];
}

function heroLines(view: View, colours: Colours): string[] {
  const hero = heroOnTurn(view);
  const whereabouts = ({ at, arrows }: Hero): string => `in room ${place(view, at)} with ${count(arrows, 'arrow')}`;
  const other = view.heroes.find((someone) => someone !== hero);
  if (other) {
    const name = printable(hero.name);
    return [
      colours.bold(`── ${name}’s turn ──`),
      `${printable(other.name)} is ${other.out ? 'out' : whereabouts(other)}.`,
      colours.bold(`${name} is ${whereabouts(hero)}.`),
    ];
  }
  if (!view.finalFoe) return [colours.bold(`You are ${whereabouts(hero)}.`)];
  const pack = [count(hero.potions, 'potion'), ...hero.items.map((item) => `the ${item}`)];
  return [
    `Health ${hero.health}/${hero.maxHealth}, ${tellStats(hero)}. ${tellObjective(view)}.`,
    colours.bold(`You are ${listed([whereabouts(hero), ...pack])}.`),
  ];
}

function exitColour({ match, preferences }: Session, room: number): ReturnType<typeof noteColour> | 'dim' {
  const { view } = match;
  if (foeAt(view, room) || (isVisited(view, room) && view.known[room] & BATS)) return 'red';
  const note = shownNote(match, room, preferences.notes);
  return note ? noteColour(note) : 'dim';
}

export function endingPanel({ match, terminal: { colours } }: Session, ending: Ending): string[] {
  const { title, detail } = tellEnding(match, ending);
  const hindsight = match.hindsight();
  const lines = [colours.bold((ending.status === 'won' ? colours.green : colours.red)(title)), detail];
  if (hindsight) lines.push(tellHindsight(match.view, hindsight));
  return [...lines, ...assistance(match)];
}

export function assistance({ assisted, hints, undos }: Match): string[] {
  return assisted ? [`Assisted: ${count(hints, 'hint')} and ${count(undos, 'undo')}.`] : [];
}
