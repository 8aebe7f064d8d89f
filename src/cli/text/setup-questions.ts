import { BOUTS } from '../../content/bouts.ts';
import { isRoom } from '../../core/cave/grid.ts';
import { carveMaze } from '../../core/cave/maze.ts';
import { MODE_IDS, MODES } from '../../modes/modes.ts';
import type { Resolution } from '../../modes/resolve.ts';
import { readRowCol } from '../../settings/fields.ts';
import type { GivenSettings, HuntSettings, SettingName, Values } from '../../settings/settings.ts';
import { listed, place } from '../../text/words.ts';

export interface Question {
  readonly text: string;
  readonly help: string;
  /** Gives the settings that an answer names, unchecked, or what is wrong with its form. */
  read(answer: string): GivenSettings | string;
}

/** A question can depend on the answers before it, and on the defaults that follow from them. */
type Step = (soFar: Resolution) => Question;

const MOST_START_ROOMS = 20;
const ROOMS_ON_A_LINE = 5;

export const MODE_QUESTION: Question = {
  text: [
    'Welcome to Wyrmhollow.',
    ...MODES.map((mode, index) => `  ${index + 1}) ${mode.title.padEnd(17)}${mode.summary}`),
    'Which game? [quest]',
  ].join('\n'),
  help: 'Give the number or the name of a game.',
  read(answer) {
    const mode = MODES.find((known, index) =>
      [String(index + 1), known.id, known.title.toLowerCase()].includes(answer),
    );
    return mode ? { mode: mode.id } : `Answer 1 to ${MODES.length}, or one of ${listed(MODE_IDS)}.`;
  },
};

const wrapping: Step = () => ({
  text: 'A wrapped or an unwrapped maze? (W/U) [U]',
  help: 'In a wrapped maze, opposite edges join.',
  read(answer) {
    if (/^w(rap(ped)?)?$/.test(answer)) return { wrap: true };
    return /^u(nwrap(ped)?)?$/.test(answer) ? { wrap: false } : 'Answer W for wrapped or U for unwrapped.';
  },
});

function numbers(label: string, names: readonly SettingName[]): Step {
  return ({ settings, fields }) => {
    const defaults = names.map((name) => (settings as Values)[name]).join(' ');
    const asked = names.flatMap((name) => fields.filter((field) => field.name === name));
    return {
      text: `${label}? [${defaults}]`,
      help: asked
        .map(({ name, label, about, allowed, generalRange }) => {
          // The range of walls depends on the rest of the same answer.
          return `${label}: ${name === 'walls' ? generalRange : allowed.allows}. ${about}.`;
        })
        .join('\n'),
      read(answer) {
        const parts = answer.split(/[\s,;x×]+/).filter(Boolean);
        if (parts.length !== names.length) return `Give ${names.length} numbers on one line, as in: ${defaults}`;
        return Object.fromEntries(names.map((name, index) => [name, parts[index]]));
      },
    };
  };
}

const startRoom: Step = ({ settings }) => {
  const cave = carveMaze(settings as HuntSettings);
  const rooms: number[] = [];
  for (let cell = 0; cell < cave.cells.length; cell++) if (isRoom(cave, cell)) rooms.push(cell);
  const length = Math.min(rooms.length, MOST_START_ROOMS);
  const offered = Array.from({ length }, (_, index) =>
    place(cave, rooms[Math.floor(((index + 0.5) * rooms.length) / length)]),
  );
  const entries = offered.map((room, index) => `${String(index + 1).padStart(4)}) ${room.padEnd(7)}`);
  const lines = [];
  for (let first = 0; first < length; first += ROOMS_ON_A_LINE) {
    lines.push(
      entries
        .slice(first, first + ROOMS_ON_A_LINE)
        .join('')
        .trimEnd(),
    );
  }
  return {
    text: [...lines, 'Start in which room? Give its number, or any row,col. [any]'].join('\n'),
    help: 'Rows and columns count from 0,0 at the upper left. The start is always free of hazards.',
    read(answer) {
      const start = readRowCol(answer) ? answer : /^\d+$/.test(answer) && offered[Number(answer) - 1];
      if (answer === 'any') return {};
      return start ? { start } : 'Give a number from the list, or a row and a column, as in: 0,2';
    },
  };
};

function word(name: SettingName, text: string, help: string): Step {
  return ({ settings }) => ({
    text: `${text} [${(settings as Values)[name]}]`,
    help,
    read: (answer) => ({ [name]: answer }),
  });
}

export const STEPS: Record<string, readonly Step[]> = {
  quest: [
    word('hero', 'Knight, barbarian or ranger?', 'The Knight is sturdy, the Barbarian strong, and the Ranger fast.'),
    word('difficulty', 'Easy, normal or hard?', 'A harder cave is larger, with more hazards and stronger foes.'),
  ],
  hunt: [
    wrapping,
    numbers('Rows, columns and walls', ['rows', 'cols', 'walls']),
    numbers('Bats, pits and arrows', ['bats', 'pits', 'arrows']),
    startRoom,
  ],
  slayer: [],
  duel: [
    word(
      'bout',
      `Which bout, 1 to ${BOUTS.length} or classic?`,
      'Each bout is a puzzle. Classic is Barbarian against Dragon.',
    ),
  ],
};
