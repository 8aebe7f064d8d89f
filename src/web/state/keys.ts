import { ENCOUNTER_OPTIONS, MOVE_OPTIONS } from '../../text/slayer-letters.ts';
import type { Preferences } from './preferences.ts';

/** Each command's name and its key, by physical position. The arrow keys, Enter and Escape are fixed. */
export const COMMANDS = {
  north: ['Move north', 'KeyW'],
  west: ['Move west', 'KeyA'],
  south: ['Move south', 'KeyS'],
  east: ['Move east', 'KeyD'],
  shoot: ['Aim, and fire', 'KeyF'],
  explore: ['Explore or enter', 'KeyE'],
  hint: ['Hint', 'KeyH'],
  follow: ['Follow the hint', 'KeyG'],
  undo: ['Undo', 'KeyZ'],
  redo: ['Redo', 'KeyY'],
  drink: ['Drink a potion', 'KeyP'],
  mark: ['Mark or pencil', 'KeyM'],
  recentre: ['Recentre the map', 'KeyC'],
  fit: ['Fit the cave to the window', 'KeyX'],
  inspect: ['Next clue', 'KeyN'],
  foes: ['List the foes', 'KeyO'],
  'zoom-in': ['Zoom in', 'Equal'],
  'zoom-out': ['Zoom out', 'Minus'],
  speak: ['Describe the room', 'KeyV'],
  chart: ['Floor: Chart a pit', 'KeyQ'],
  'chart-all': ['Floor: Chart the last pits', 'KeyL'],
  sneak: ['Floor: Sneak past', 'KeyK'],
  stairs: ['Floor: Take the stairs', 'KeyT'],
  trade: ['Floor: Trade Focus', 'KeyB'],
  hoard: ['Floor: See the crowns', 'KeyJ'],
  rules: ['Floor: Show the rules', 'KeyR'],
  hit: ['Battle: Hit', 'Digit1'],
  guard: ['Battle: Guard', 'Digit2'],
  potion: ['Battle: Potion', 'Digit3'],
  arrow: ['Battle: Shoot', 'Digit4'],
  run: ['Battle: Run away', 'Digit5'],
  // It follows the five cards, whatever comes next to them.
  'play-out': ['Battle: Fight it out, or a run’s skill', 'Digit6'],
  fight: ['Run: Fight it out', 'Digit7'],
  'fight-with-focus': ['Run: Fight with Focus', 'Digit8'],
  'fight-with-arrows': ['Run: Fight with arrows', 'Digit9'],
} as const;

export type Command = keyof typeof COMMANDS;
export const COMMAND_NAMES = Object.keys(COMMANDS) as Command[];

export type KeyPress = Pick<KeyboardEvent, 'code' | 'key'>;

const ARROWS: Readonly<Record<string, Command>> = {
  ArrowUp: 'north',
  ArrowRight: 'east',
  ArrowDown: 'south',
  ArrowLeft: 'west',
};
const NUMBER_PAD: Readonly<Record<string, Command>> = {
  Numpad8: 'north',
  Numpad6: 'east',
  Numpad2: 'south',
  Numpad4: 'west',
};
/** Plus and minus wander from layout to layout, so they go by what they type. */
const SIGNS: Readonly<Record<string, string>> = { '+': 'Equal', '-': 'Minus' };
const SIGN_LABELS: Readonly<Record<string, string>> = { Equal: '+', Minus: '−' };
/** The commands that Dragon Slayer has a use for, beside its own letters. */
const BESIDE_LETTERS: readonly Command[] = [
  'explore',
  'hint',
  'follow',
  'undo',
  'redo',
  'mark',
  'recentre',
  'fit',
  'zoom-in',
  'zoom-out',
  'speak',
];

/** The arrow keys, which the number pad has too while Num Lock is off. */
export function arrowOf({ code, key }: KeyPress): Command | undefined {
  return ARROWS[code] ?? ARROWS[key];
}

export function numberPadDirection({ code }: KeyPress): Command | undefined {
  return NUMBER_PAD[code];
}

/** The Latin letter that a key types or, on a layout of another script, has printed beside its own. */
export function letterOf({ code, key }: KeyPress): string {
  return (/^\P{sc=Latin}$/u.test(key) && /\p{L}/u.test(key) ? code.replace(/^Key/, '') : key).toLowerCase();
}

export function canBind(code: string): boolean {
  return !/^(Arrow|Shift|Control|Alt|Meta|F\d)|^(Escape|Enter|NumpadEnter|Space|Tab|Numpad[2468]|)$/.test(code);
}

function usualLabel(code: string): string {
  return code.replace(/^(Key|Digit)/, '');
}

/** Which key does what, and what is printed on it. */
export class Keys {
  readonly #preferences: Preferences;

  constructor(preferences: Preferences) {
    this.#preferences = preferences;
  }

  commandOf(press: KeyPress): Command | undefined {
    const { code, key } = press;
    const { keys } = this.#preferences.value;
    const chosen = COMMAND_NAMES.find((command) => keys[command] === code);
    return (
      arrowOf(press) ??
      chosen ??
      this.#holderOf(SIGNS[key]) ??
      this.#holderOf(code.replace('Numpad', 'Digit')) ??
      COMMAND_NAMES.find((command) => this.label(command) === key.toUpperCase())
    );
  }

  label(command: Command): string {
    const code = this.#codeOf(command);
    return (code === COMMANDS[command][1] && SIGN_LABELS[code]) || this.#printedOn(code);
  }

  /** Takes what keys type, by place, from the browser or from a press. */
  learn(typed: Iterable<readonly [code: string, key: string]>): void {
    const { layout } = this.#preferences.value;
    const news = [...typed]
      .filter(([code, key]) => canBind(code) && !/^(Digit|Numpad)/.test(code) && /^[!-~À-ÿ]$/.test(key))
      .map(([code, key]) => [code, key.toUpperCase()])
      .filter(([code, key]) => this.#printedOn(code) !== key);
    if (news.length === 0) return;
    // A letter is on one key only, so an older sighting of it is from another layout.
    const kept = Object.entries(layout).filter(([, old]) => news.every(([, key]) => key !== old));
    this.#preferences.change({ layout: Object.fromEntries([...kept, ...news]) });
  }

  /** Whether the screen gives this key's letter to another command than the one that its place has. */
  isMislabelled({ code, key }: KeyPress): boolean {
    const named = COMMAND_NAMES.find((command) => this.label(command) === key.toUpperCase());
    const placed = this.#holderOf(code);
    return /^[a-z]$/i.test(key) && named !== undefined && placed !== undefined && named !== placed;
  }

  /** A command that had the key gets the old one, so that none is left without. Gives what to tell the player. */
  rebind(command: Command, code: string): string {
    const holder = this.#holderOf(code);
    const changes: [Command, string][] = [[command, code]];
    if (holder && holder !== command) changes.push([holder, this.#codeOf(command)]);
    const clash = changes.find((change) => this.#takesSlayerLetter(...change));
    if (clash) {
      const swap = clash[0] === command ? '' : `${COMMANDS[clash[0]][0]} has that key, and cannot take yours. `;
      return `${swap}Dragon Slayer needs ${this.#printedOn(clash[1])}. Choose another key.`;
    }
    this.#preferences.change({ keys: { ...this.#preferences.value.keys, ...Object.fromEntries(changes) } });
    const told = `${COMMANDS[command][0]} is now ${this.label(command)}.`;
    return changes[1] && holder
      ? `${told} ${COMMANDS[holder][0]} had that key, and is now ${this.label(holder)}.`
      : told;
  }

  #takesSlayerLetter(command: Command, code: string): boolean {
    const letter = this.#printedOn(code).toLowerCase();
    const isTaken = letter in MOVE_OPTIONS || letter in ENCOUNTER_OPTIONS;
    return isTaken && BESIDE_LETTERS.includes(command) && code !== COMMANDS[command][1];
  }

  #codeOf(command: Command): string {
    return this.#preferences.value.keys[command] ?? COMMANDS[command][1];
  }

  #holderOf(code: string | undefined): Command | undefined {
    const { keys } = this.#preferences.value;
    // A key that the player chose comes before the usual key of a command that was added since.
    return (
      COMMAND_NAMES.find((command) => keys[command] === code && code !== undefined) ??
      COMMAND_NAMES.find((command) => this.#codeOf(command) === code)
    );
  }

  /** A letter that was seen on another key has most likely changed places with that key's own. */
  #printedOn(code: string): string {
    const { layout } = this.#preferences.value;
    const swapped = Object.keys(layout).find((other) => other.startsWith('Key') && layout[other] === usualLabel(code));
    return layout[code] ?? usualLabel(swapped ?? code);
  }
}
