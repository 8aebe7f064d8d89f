import { sides } from '../settings/definitions.ts';
import { HIGHEST_STAT, wholeNumber } from '../settings/fields.ts';
import type { Values } from '../settings/settings.ts';
import { type Mode, newCave } from './mode.ts';

export type SlayerSettings = Pick<Values, 'mode' | 'seed' | 'rows' | 'cols' | 'health'>;

export const OPEN_GRID = { wrap: false, walls: 0, tunnels: false };
const USUAL_HEALTH = 5;

export const SLAYER: Mode<SlayerSettings> = {
  id: 'slayer',
  title: 'Dragon Slayer',
  pitch: 'Arm yourself, then stand and fight.',
  summary: 'a short classic on an open grid',
  help: { text: 'A small open dungeon. Every blow is traded, so count your health.', sprites: 'token-dragon' },
  settings: [
    ...sides(() => 4),
    {
      name: 'health',
      label: 'Health',
      about: 'Each of the two guards takes 1, and the dragon takes 2',
      field: () => wholeNumber(1, HIGHEST_STAT),
      fallback: () => USUAL_HEALTH,
    },
  ],
  questions: [],
  scripted: true,
  level: ({ rows, cols, health }) => `${rows}x${cols}${health === USUAL_HEALTH ? '' : `-${health}`}`,
  nameLevel(level) {
    const [size, health] = level.split('-');
    return size.replace('x', '×') + (health ? ` with ${health} health` : '');
  },
  next: newCave,
};
