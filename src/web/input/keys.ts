import { signal } from '@preact/signals';
import { prefer, preferences } from '../state/preferences.ts';

/** Each command's name and its key, by physical position. The arrow keys, Enter and Escape are fixed. */
export const COMMANDS = {
  north: ['Move north', 'KeyW'],
  west: ['Move west', 'KeyA'],
  south: ['Move south', 'KeyS'],
  east: ['Move east', 'KeyD'],
  shoot: ['Aim, and fire', 'KeyF'],
  explore: ['Explore', 'KeyE'],
  hint: ['Hint', 'KeyH'],
  follow: ['Follow the hint', 'KeyG'],
  undo: ['Undo', 'KeyZ'],
  drink: ['Drink a potion', 'KeyP'],
  mark: ['Marking mode', 'KeyM'],
  recentre: ['Recentre the map', 'KeyC'],
  'zoom-in': ['Zoom in', 'Equal'],
  'zoom-out': ['Zoom out', 'Minus'],
  speak: ['Describe the room', 'KeyV'],
  hit: ['Battle: Hit', 'Digit1'],
  guard: ['Battle: Guard', 'Digit2'],
  potion: ['Battle: Potion', 'Digit3'],
  arrow: ['Battle: Shoot', 'Digit4'],
  run: ['Battle: Run away', 'Digit5'],
} as const;

export type Command = keyof typeof COMMANDS;
export const COMMAND_NAMES = Object.keys(COMMANDS) as Command[];

export const ARROW_KEYS: Readonly<Record<string, Command>> = {
  ArrowUp: 'north',
  ArrowRight: 'east',
  ArrowDown: 'south',
  ArrowLeft: 'west',
};

const NUMPAD_TWINS: Readonly<Record<string, string>> = { NumpadAdd: 'Equal', NumpadSubtract: 'Minus' };
const SYMBOLS: Readonly<Record<string, string>> = { Equal: '+', Minus: '−' };

/** The letters printed on this keyboard's keys, where the browser tells. */
const layout = signal<ReadonlyMap<string, string> | null>(null);
(navigator as { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } }).keyboard?.getLayoutMap().then(
  (map) => {
    layout.value = map;
  },
  () => {},
);

export function codeOf(command: Command): string {
  return preferences.value.keys[command] ?? COMMANDS[command][1];
}

export function commandOf(code: string): Command | undefined {
  const bound = (wanted: string): Command | undefined => COMMAND_NAMES.find((command) => codeOf(command) === wanted);
  return ARROW_KEYS[code] ?? bound(code) ?? bound(NUMPAD_TWINS[code] ?? code.replace('Numpad', 'Digit'));
}

export function keyLabel(command: Command): string {
  const code = codeOf(command);
  const printed = code.startsWith('Digit') ? undefined : layout.value?.get(code)?.toUpperCase();
  return SYMBOLS[code] ?? printed ?? code.replace(/^(Key|Digit)/, '');
}

export function canBind(code: string): boolean {
  return !/^(Arrow|Shift|Control|Alt|Meta|F\d)|^(Escape|Enter|NumpadEnter|Space|Tab|)$/.test(code);
}

/** A command that had the key gets the old one, so that none is left without. */
export function rebind(command: Command, code: string): void {
  const holder = COMMAND_NAMES.find((other) => codeOf(other) === code);
  prefer({ keys: { ...preferences.value.keys, ...(holder && { [holder]: codeOf(command) }), [command]: code } });
}
