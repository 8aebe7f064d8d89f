import { isRoom } from '../../../core/cave/grid.ts';
import type { RoomAction } from '../../../core/rules/actions.ts';
import { legalActionTypes, refusalOf } from '../../../core/view/options.ts';
import type { View } from '../../../core/view/view.ts';
import { chord } from '../../../play/chord.ts';
import { isCrownOnOffer } from '../../../play/crowns.ts';
import { chartLastPits } from '../../../play/last-pits.ts';
import { nextPencilMark, type PencilMark, takesPencil } from '../../../play/pencil.ts';
import type { Journey } from '../../../play/travel.ts';
import { quote } from '../../../settings/quote.ts';
import { IDLE_CHORDS, NO_PENCIL, tellNoLastPits } from '../../../text/floor-play.ts';
import { REFUSALS } from '../../../text/refusals.ts';
import { count, place } from '../../../text/words.ts';
import { fightInRoom, spendingWay } from '../fights.ts';
import type { Prompt, Reply } from '../prompt.ts';
import { act, narration, type Session } from '../session.ts';
import { lookAt } from './look.ts';
import { readRooms } from './rooms.ts';

type RoomCommand = (session: Session, rooms: readonly number[]) => Reply;

const ROOM_COMMANDS: Record<string, RoomCommand> = {
  enter: (session, rooms) => actOnEach(session, 'enter', rooms),
  chart: (session, rooms) => actOnEach(session, 'chart', rooms),
  shoot: onOneRoom((session, at) => act(session, { type: 'shoot', at })),
  sneak: onOneRoom((session, at) => act(session, { type: 'sneak', at })),
  mark: (session, rooms) => mark(session, rooms),
  look: lookAt,
  open: onOneRoom(openRest),
  fight: onOneRoom(fightInRoom),
  focus: onOneRoom((session, at) => fightInRoom(session, at, { withFocus: true })),
  arrows: onOneRoom((session, at) => fightInRoom(session, at, { withArrows: true })),
};

const PLAIN_COMMANDS = new Map<string, 'descend' | 'trade' | 'potion'>([
  ...['d', 'descend', 'down'].map((word) => [word, 'descend'] as const),
  ...['t', 'trade'].map((word) => [word, 'trade'] as const),
  ...['p', 'potion', 'drink'].map((word) => [word, 'potion'] as const),
]);

const MARK_WORDS = new Map<string, PencilMark | null>([
  ...['red', 'x', 'pit', 'deadly'].map((word) => [word, 'deadly'] as const),
  ...['green', 'o', 'ok', 'safe'].map((word) => [word, 'safe'] as const),
  ...['off', 'none', 'clear'].map((word) => [word, null] as const),
]);

const THE_LAST_PITS = /^(all|(the )?rest)$/;

export function floorPrompt(session: Session): Prompt {
  const { view } = session.match;
  const legal = legalActionTypes(view);
  const verbs = [
    'enter',
    'chart',
    legal.includes('shoot') && 'shoot',
    view.run && 'fight',
    legal.includes('sneak') && 'sneak',
    'open',
    'mark',
    'look',
  ];
  const others = legal.filter((type) => PLAIN_COMMANDS.has(type) || type === 'crown');
  const or = others.length > 0 ? `; or ${others.join(', ')}` : '';
  const lead = isCrownOnOffer(view) ? 'Take a crown now, or move on' : 'Your move';
  return {
    question: `${lead}: ${verbs.filter(Boolean).join(', ')} ROW,COL${or}?`,
    answer: (text) => answer(session, text),
  };
}

function answer(session: Session, text: string): Reply {
  const type = PLAIN_COMMANDS.get(text);
  if (type) return act(session, { type });
  const [, verb, words] = /^([a-z]*)[\s,:]*(.*)$/s.exec(text) as string[];
  if (!verb) return askWhatFor(session, text);
  const way = spendingWay(verb);
  const name = way?.name ?? commandNamed(verb, session.match.view);
  if (!name) return `${quote(text)} is not a choice. Type a verb and a room, as in: enter 2,3. Or type help.`;
  if (words) return obeyFor(session, name, words);
  const deed = way ? `fight with ${name === 'focus' ? 'Focus' : name}` : name === 'sneak' ? 'sneak past' : name;
  return { question: `Which room do you ${deed}? (ROW,COL, or back)`, answer: (room) => obeyFor(session, name, room) };
}

/** A run has no Wumpus, so there `s` is to sneak. */
function commandNamed(verb: string, { run }: View): string | undefined {
  if (verb === 's' && run) return 'sneak';
  return Object.keys(ROOM_COMMANDS).find((known) => verb === known || (verb === known[0] && !spendingWay(known)));
}

function obeyFor(session: Session, name: string, words: string): Reply {
  if (name === 'chart' && THE_LAST_PITS.test(words)) return chartAll(session);
  const colour = name === 'mark' ? words.split(/[\s,]+/).find((word) => MARK_WORDS.has(word)) : undefined;
  const other = name === 'sneak' ? /^past\b/ : colour;
  const rooms = readRooms(session.match.view, other ? words.replace(other, '').trim() : words);
  if (typeof rooms === 'string') return rooms;
  return colour ? mark(session, rooms, MARK_WORDS.get(colour)) : ROOM_COMMANDS[name](session, rooms);
}

/** A room alone could mean either of two deeds, and the wrong one is a slip. */
function askWhatFor(session: Session, words: string): Reply {
  const rooms = readRooms(session.match.view, words);
  if (typeof rooms === 'string') return rooms;
  return {
    question: `Enter, chart or look at ${rooms.map((room) => place(session.match.view, room)).join(' ')}? (E/C/L)`,
    answer: (text) => answer(session, /^[a-z]+$/.test(text) ? `${text} ${words}` : text),
  };
}

function onOneRoom(command: (session: Session, room: number) => Reply): RoomCommand {
  return (session, rooms) => (rooms.length === 1 ? command(session, rooms[0]) : 'Name one room at a time for that.');
}

/** Goes on only while all is as the player expected: a slip, a battle, a question or a refusal drops the rest. */
function actOnEach(session: Session, type: RoomAction['type'], rooms: readonly number[]): Reply {
  const { match, terminal } = session;
  const { view } = match;
  const slips = view.floor?.slips.length;
  for (const [index, at] of rooms.entries()) {
    // It may have opened by itself in the meantime.
    if (index > 0 && type === 'enter' && refusalOf(view, { type, at }) === 'visited') continue;
    const reply = act(session, { type, at });
    const left = rooms.length - index - 1;
    if (typeof reply === 'string' && rooms.length === 1) return reply;
    if (typeof reply === 'string') terminal.say(`\nRoom ${place(view, at)}: ${reply}`);
    // Like a guard's question, the offer of a crown does not interrupt a script.
    const isAsked = view.choice || (terminal.keyboard && isCrownOnOffer(view));
    if (reply === null && !view.battle && !isAsked && !view.ending && view.floor?.slips.length === slips) continue;
    if (left > 0 && !view.ending) terminal.say(`That leaves ${count(left, 'room')} of your line unplayed.`);
    return typeof reply === 'string' ? null : reply;
  }
  return null;
}

/** With no colour named, each room takes its next one. */
function mark({ match }: Session, rooms: readonly number[], colour?: PencilMark | null): Reply {
  if (!rooms.every((room) => takesPencil(match.view, room))) return NO_PENCIL;
  for (const room of rooms) {
    const next = colour === undefined ? nextPencilMark(match, room) : colour;
    if (next) match.marks.set(room, next);
    else match.marks.delete(room);
  }
  return null;
}

function openRest(session: Session, room: number): Reply {
  const { match } = session;
  if (!isRoom(match.view, room)) return REFUSALS.rock;
  const journey = chord(match, room);
  return typeof journey === 'string' ? IDLE_CHORDS[journey] : narrate(session, journey);
}

function chartAll(session: Session): Reply {
  const journey = chartLastPits(session.match);
  return journey ? narrate(session, journey) : tellNoLastPits(session.match.view);
}

function narrate(session: Session, journey: Journey): null {
  const { match, terminal } = session;
  session.hasNews = true;
  terminal.say(['', ...journey.turns.map((events) => narration(match, events).join(' '))].join('\n'));
  return null;
}
