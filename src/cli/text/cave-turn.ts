import { cellAt, type Direction } from '../../core/cave/grid.ts';
import { LONGEST_SHOT } from '../../core/cave/passages.ts';
import { type Exit, exitsOf, refusalOf } from '../../core/view/options.ts';
import { heroOnTurn, type View } from '../../core/view/view.ts';
import { readRowCol } from '../../settings/fields.ts';
import { printable, quote } from '../../settings/quote.ts';
import { REFUSALS } from '../../text/refusals.ts';
import { DIRECTION_NAMES, listed, place } from '../../text/words.ts';
import { readDirection } from '../directions.ts';
import { type Prompt, type Reply, splitFirstWord } from './prompt.ts';
import { act, type Session } from './session.ts';

/** Asks M or S, and also takes the whole turn on one line. */
export function cavePrompt(session: Session): Prompt {
  const { view } = session.match;
  const canDrink = !refusalOf(view, { type: 'potion' });
  const question = canDrink ? 'Move, shoot or drink a potion? (M/S/P)' : 'Move or shoot? (M/S)';
  return {
    question: view.heroes.length > 1 ? `${printable(heroOnTurn(view).name)}: ${question}` : question,
    answer(text) {
      const [verb, rest] = splitFirstWord(text);
      if (/^(m|move|go)$/.test(verb)) return rest ? move(session, rest) : movePrompt(session);
      if (/^(s|shoot)$/.test(verb)) return shoot(session, rest);
      if (/^(p|potion|drink)$/.test(text)) return act(session, { type: 'potion' });
      if (namesAWay(text)) return move(session, text);
      return `${quote(text)} is not a choice. Type M to move, S to shoot, a direction, or help.`;
    },
  };
}

function namesAWay(text: string): boolean {
  return (readDirection(text) ?? readRowCol(text)) !== undefined;
}

function exitsHere(view: View): Exit[] {
  return exitsOf(view, heroOnTurn(view).at);
}

function exitChoices(view: View): string {
  return exitsHere(view)
    .map(({ dir, room }, index) => `${index + 1}) ${DIRECTION_NAMES[dir]} to ${place(view, room)}`)
    .join('  ');
}

/** The directions that an answer names, of which a room can have several; or what is wrong with it. */
function readWays(view: View, text: string): Direction[] | string {
  const exits = exitsHere(view);
  const dir = readDirection(text) ?? (/^\d$/.test(text) ? exits[Number(text) - 1]?.dir : undefined);
  if (dir !== undefined) return [dir];
  const at = readRowCol(text);
  if (!at) return `${quote(text)} is not an exit. Give its number, its direction or its room, or type back.`;
  const ways = exits.filter(({ room }) => at[1] < view.cols && room === cellAt(view, ...at)).map((exit) => exit.dir);
  return ways.length > 0 ? ways : `No exit leads to room ${at.join(',')}.`;
}

function movePrompt(session: Session): Prompt {
  return { question: `Which way?  ${exitChoices(session.match.view)}`, answer: (text) => move(session, text) };
}

function move(session: Session, text: string): Reply {
  const ways = readWays(session.match.view, text);
  return typeof ways === 'string' ? ways : act(session, { type: 'move', dir: ways[0] });
}

/** `words` may hold the distance, the aim, both in either order, or nothing. */
function shoot(session: Session, words: string): Reply {
  if (heroOnTurn(session.match.view).arrows === 0) return REFUSALS['no-arrows'];
  if (!words) return distancePrompt((distance) => aimPrompt(session, distance));
  if (namesAWay(words)) return distancePrompt((distance) => aim(session, distance, words));
  const [first, rest] = splitFirstWord(words);
  const [distance, way] = readDirection(first) === undefined ? [first, rest] : [rest, first];
  if (way && !namesAWay(way)) return `${quote(words)} is not a shot. Give the distance, then the way, as in: s 2 east`;
  return distancePrompt((read) => (way ? aim(session, read, way) : aimPrompt(session, read))).answer(distance);
}

function distancePrompt(withDistance: (distance: number) => Reply): Prompt {
  return {
    question: `How many rooms should the arrow fly? (1-${LONGEST_SHOT})`,
    answer(text) {
      const distance = /^\d+$/.test(text) ? Number(text) : 0;
      if (distance >= 1 && distance <= LONGEST_SHOT) return withDistance(distance);
      return `${REFUSALS['bad-distance']} Type back to keep it.`;
    },
  };
}

function aimPrompt(session: Session, distance: number): Prompt {
  return {
    question: `Aim through which room?  ${exitChoices(session.match.view)}`,
    answer: (text) => aim(session, distance, text),
  };
}

function aim(session: Session, distance: number, text: string): Reply {
  const ways = readWays(session.match.view, text);
  if (typeof ways === 'string') return ways;
  if (ways.length === 1 || distance === 1) return act(session, { type: 'shoot', dir: ways[0], distance });
  const names = listed(ways.map((dir) => DIRECTION_NAMES[dir]));
  session.terminal.say(`The exits ${names} lead to that room, and the arrow flies on differently. Give the direction.`);
  return aimPrompt(session, distance);
}
