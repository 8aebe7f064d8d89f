import { isRoom } from '../../core/cave/grid.ts';
import { carveMaze } from '../../core/cave/maze.ts';
import { MODE_IDS, MODES } from '../../modes/modes.ts';
import { type Resolution, writeValue } from '../../modes/resolve.ts';
import type { Match } from '../../play/match.ts';
import { readRowCol } from '../../settings/fields.ts';
import type { CaveSettings, GivenSettings, SettingName } from '../../settings/settings.ts';
import { capitalised, listed, place } from '../../text/words.ts';
import type { KeptOffer } from './kept-offer.ts';

export interface Question {
  readonly text: string;
  readonly help: string;
  /** What an empty line stands for. Without it, the settings keep their defaults. */
  readonly unsaid?: string;
  /** Gives the settings that an answer names, unchecked, or a kept game, or what is wrong with its form. */
  read(answer: string): GivenSettings | Match | string;
}

/** What an empty line does at the welcome, where there is a game to continue. */
export type Usual = 'continue' | 'begin';

const MOST_START_ROOMS = 20;
const ROOMS_ON_A_LINE = 5;

const ADVICE: Partial<Record<SettingName, string>> = {
  hero: 'The Knight is sturdy, the Barbarian strong, and the Ranger fast.',
  difficulty: 'A harder cave is larger, with more hazards and stronger foes.',
  bout: 'Each bout is a puzzle. Classic is Barbarian against Dragon.',
};

export function welcome(offer: KeptOffer | null, usual: Usual): Question {
  const unsaid = usual === 'continue' && offer && !offer.isEmpty ? 'c1' : undefined;
  return {
    get text() {
      return [
        'Welcome to Wyrmhollow.',
        ...MODES.map((mode, index) => `  ${index + 1}) ${mode.title.padEnd(16)} ${mode.summary}`),
        ...(offer?.lines ?? []),
        `Which game? [${unsaid?.toUpperCase() ?? MODE_IDS[0]}]`,
      ].join('\n');
    },
    help: 'Give the number or the name of a game.',
    unsaid,
    read(answer) {
      const mode = MODES.find((known, index) =>
        [String(index + 1), known.id, known.title.toLowerCase()].includes(answer),
      );
      if (mode) return { mode: mode.id };
      return offer?.read(answer) ?? `Answer 1 to ${MODES.length}, or one of ${listed(MODE_IDS)}.`;
    },
  };
}

/** One of a mode's questions. It can depend on the answers before it, and on the defaults that follow from them. */
export function questionAbout(names: readonly SettingName[], soFar: Resolution): Question {
  if (names.join() === 'wrap' && !soFar.settings.wrap) return WRAPPING;
  if (names.join() === 'trial') return trialQuestion(soFar);
  if (names.join() === 'start') return startRoom(soFar.settings as CaveSettings);

  const asked = names.flatMap((name) => soFar.fields.filter((field) => field.name === name));
  const defaults = names.map((name) => writeValue(soFar.settings[name] ?? '')).join(' ');
  const help = asked.map(({ name, label, about, allowed, generalRange }) => {
    // The range of walls depends on the rest of the same answer.
    return ADVICE[name] ?? `${label}: ${name === 'walls' ? generalRange : allowed.allows}. ${about}.`;
  });
  return {
    text: `${capitalised(subjectOf(asked))}? [${defaults}]`,
    help: help.join('\n'),
    read(answer) {
      const areNumbers = asked.every(({ allowed }) => allowed.kind === 'number');
      const parts = names.length === 1 ? [answer] : answer.split(areNumbers ? /[\s,;x×]+/ : /[\s,;]+/).filter(Boolean);
      if (parts.length === names.length) return Object.fromEntries(names.map((name, index) => [name, parts[index]]));
      return `Give ${names.length} ${areNumbers ? 'numbers' : 'answers'} on one line, as in: ${defaults}`;
    },
  };
}

function subjectOf(asked: Resolution['fields']): string {
  const labels = listed(asked.map(({ label }) => label.toLowerCase()));
  if (asked.length > 1) return labels;
  const { kind, allows, options = [] } = asked[0].allowed;
  if (kind !== 'choice') return `${labels}, ${allows}`;
  return options.every((option) => typeof option === 'string') ? allows : `which ${labels}, ${allows}`;
}

const WRAPPING: Question = {
  text: 'A wrapped or an unwrapped maze? (W/U) [U]',
  help: 'In a wrapped maze, opposite edges join.',
  read(answer) {
    if (/^w(rap(ped)?)?$/.test(answer)) return { wrap: true };
    return /^u(nwrap(ped)?)?$/.test(answer) ? { wrap: false } : 'Answer W for wrapped or U for unwrapped.';
  },
};

/** One of the fixed trials, or else the settings of a floor from the seed. */
function trialQuestion({ fields, settings }: Resolution): Question {
  const allows = (name: SettingName): string => fields.find((field) => field.name === name)?.allowed.allows ?? '';
  return {
    text: `Which trial, ${allows('trial')}? Or give a biome, size and grade, as in: mine 8 2 [${settings.trial}]`,
    help: `The numbered trials teach one idea each. For a new floor, the biome is ${allows('biome')}; the size ${allows('size')}; and the grade ${allows('grade')}.`,
    read(answer) {
      const [biome, size, grade, ...more] = answer.split(/[\s,;]+/).filter(Boolean);
      if (/^\d+$/.test(answer)) return { trial: answer };
      return biome && more.length === 0 ? { biome, size, grade } : 'Give a number, or a floor, as in: mine 8 2';
    },
  };
}

function startRoom(settings: CaveSettings): Question {
  const cave = carveMaze(settings);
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
}
