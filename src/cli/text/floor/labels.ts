import { type Foe, PIT, WUMPUS } from '../../../core/rules/scenario.ts';
import { type Clue, type ClueKind, cluesAt, warns } from '../../../core/view/clues.ts';
import { isCharted, isChestSealed, isDimmed, isHidden, roomsOf, thingAt } from '../../../core/view/floor.ts';
import { sentryWatch } from '../../../core/view/sentries.ts';
import { isVisited, type View } from '../../../core/view/view.ts';
import { type FightInRoom, fightAt, isFinale } from '../../../play/fights.ts';
import type { Match } from '../../../play/match.ts';
import { pencilMarkAt } from '../../../play/pencil.ts';

/** What a room shows on the map, in four characters at most, and the legend's entries that explain it. */
export interface Label {
  readonly text: string;
  readonly colour: 'cyan' | 'red' | 'yellow' | 'green' | 'magenta' | 'blue' | 'dim' | 'reset';
  readonly meanings: readonly string[];
}

export const CLUE_SIGNS: Record<ClueKind, string> = {
  draft: '~',
  glimmer: '*',
  hunger: '*',
  'row-gale': '↔',
  'column-gale': '↕',
  echo: '+',
  reek: 's',
  stench: 's',
  wings: 'w',
  pool: 'a letter in each of its rooms',
};

const CLUE_MEANINGS: Partial<Record<ClueKind, string>> = {
  draft: '~2 pits by a passage',
  glimmer: '*2 pits in the 8 cells around',
  hunger: '*2 pits in the 8 cells around',
  'row-gale': '↔2 pits in the row',
  'column-gale': '↕2 pits in the column',
  echo: '+2 pits up to 2 away in line',
};

const THING_SIGNS = { stairs: '>', chest: '$', brazier: '^' };

const HIDDEN: Label = { text: '░░░', colour: 'dim', meanings: ['░░░ hidden'] };
const MARKED: Record<'deadly' | 'safe', Label> = {
  deadly: { text: '░x░', colour: 'red', meanings: ['░x░ red mark'] },
  safe: { text: '░o░', colour: 'green', meanings: ['░o░ green mark'] },
};

export function labelOf(match: Match, room: number): Label {
  const { view } = match;
  const fight = fightAt(view, room);
  if (fight) return foeLabel(view, fight);
  if (isCharted(view, room)) return { text: 'P', colour: 'red', meanings: ['P charted pit'] };
  const secret = isHidden(view, room) ? (match.reveal()?.hazards[room] ?? 0) : 0;
  if (secret & PIT) return { text: '░P░', colour: 'red', meanings: ['░P░ pit never charted'] };
  if (view.wumpus === 'alive' && (secret | view.known[room]) & WUMPUS) {
    return { text: 'W', colour: 'red', meanings: ['W Wumpus'] };
  }
  if (!isHidden(view, room)) return safeLabel(view, room);
  const mark = pencilMarkAt(match, room);
  return withEye(view, room, mark ? MARKED[mark] : HIDDEN);
}

function withEye(view: View, room: number, label: Label): Label {
  const watched = sentryWatch(view);
  if (!watched.includes(room)) return label;
  const [eye, meaning] =
    watched.length > 1 ? ['e', 'under the sentry’s eye'] : ['E', 'the last room under the sentry’s eye'];
  const meanings = [...label.meanings, `░░${eye} ${meaning}`];
  return { text: label.text.slice(0, -1) + eye, colour: label === HIDDEN ? 'blue' : label.colour, meanings };
}

export function foeSign({ victory, role }: Foe): string {
  if (victory) return 'D';
  return role === 'guardian' ? 'G' : role === 'sentry' ? 'S' : 'M';
}

/** The first pool in reading order is `a`. */
export function poolLetter(view: View, room: number): string {
  const { pools } = view;
  if (!pools?.[room]) return ' ';
  const inOrder = [...new Set(roomsOf(view).map((other) => pools[other]))].filter(Boolean);
  return String.fromCharCode('a'.charCodeAt(0) + (inOrder.indexOf(pools[room]) % 26));
}

/** A monster's live clue takes the place of its cost, which the list below the map repeats. */
function foeLabel(view: View, { room, foe, cost, damage, isDeadly }: FightInRoom): Label {
  const sign = foeSign(foe);
  // A spent clue is a bare numeral, which would read as a cost.
  const { isLive, ...clues } = cluesLabel(view, room);
  if (isLive) return { ...clues, text: sign + clues.text, colour: 'magenta' };
  if (isFinale(view, foe)) return { text: sign, colour: 'magenta', meanings: ['D the dragon'] };
  if (cost !== null) return { text: sign + cost, colour: 'magenta', meanings: ['M9 a fight for 9 health'] };
  if (!isDeadly) {
    const figure = damage === null ? '' : damage < 100 ? damage : '++';
    return {
      text: `${sign}?${figure}`,
      colour: 'yellow',
      meanings: ['M?45 a fight for 45 health, or less with what you hold'],
    };
  }
  if (damage === null) return { text: `${sign}!`, colour: 'red', meanings: ['M! Hit and Guard cannot beat it'] };
  return damage < 100
    ? { text: `${sign}!${damage}`, colour: 'red', meanings: ['M!45 a fight for 45 health, which would kill you'] }
    : { text: `${sign}!++`, colour: 'red', meanings: ['M!++ a fight for 100 or more, which would kill you'] };
}

function safeLabel(view: View, room: number): Label {
  const clues = cluesLabel(view, room);
  const thing = thingAt(view, room)?.kind;
  if (thing && (thing === 'stairs' || !isVisited(view, room))) {
    const sign = THING_SIGNS[thing];
    const name = thing === 'chest' && isChestSealed(view) ? 'sealed chest' : thing;
    const text = isVisited(view, room) ? sign + clues.text : `(${sign})`;
    return { text, colour: 'yellow', meanings: [`${sign} ${name}`, ...clues.meanings] };
  }
  if (!isVisited(view, room)) {
    const text = `(${clues.text || ' '})`;
    return { text, colour: 'green', meanings: ['( ) safe, not yet entered', ...clues.meanings] };
  }
  return clues.text ? clues : { text: '-', colour: 'dim', meanings: ['- no clue'] };
}

function cluesLabel(view: View, room: number): Label & { readonly isLive: boolean } {
  const clues = cluesAt(view, room).filter(({ kind }) => kind !== 'pool');
  const counts = clues.filter(({ hazard }) => hazard === PIT);
  const live = counts.filter((clue) => !isDimmed(view, clue));
  const stinks = clues.some((clue) => clue.hazard === WUMPUS && warns(clue));
  // Only a beaten pit-fed monster leaves two counts in one room, and two bare numerals would read as one.
  const shown = live.length > 0 ? live.map(signed) : counts.slice(0, 1).map(({ count }) => count);
  const meanings = live.flatMap(({ kind }) => CLUE_MEANINGS[kind] ?? []);
  if (live.length === 0 && counts.length > 0) meanings.push('2 a spent clue');
  if (stinks) meanings.push('s stench');
  const isLive = live.length > 0 || stinks;
  return {
    isLive,
    text: shown.join('') + (stinks ? CLUE_SIGNS.reek : ''),
    colour: isLive ? 'cyan' : 'dim',
    meanings,
  };
}

function signed({ kind, count }: Clue): string {
  return CLUE_SIGNS[kind] + count;
}
