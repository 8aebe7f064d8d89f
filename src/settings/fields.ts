import { figures } from '../content/bestiary.ts';
import type { Figures } from '../core/rules/scenario.ts';
import { inWords } from './quote.ts';
import { randomSeed, tidySeed } from './seeds.ts';

export type Value = string | number | boolean;

/** What a setting allows, given the others. */
export interface Field {
  readonly kind: 'number' | 'choice' | 'switch' | 'text' | 'fighter';
  readonly allows: string;
  readonly options?: readonly Value[];
  readonly range?: readonly [min: number, max: number];
  /** Gives undefined for text that is not allowed. The text is trimmed already. */
  read(text: string): Value | undefined;
}

const LONGEST_SEED = 200;
export const LONGEST_SIDE = 1000;
export const LONGEST_NAME = 24;
export const HIGHEST_STAT = 9999;

/** Digits alone, or grouped in threes as in 1,000. */
function readWhole(text: string): number | undefined {
  const digits = text.normalize('NFKC');
  return /^\+?(\d+|[1-9]\d{0,2}([, _]\d{3})+)$/.test(digits) ? Number(digits.replace(/\D/g, '')) : undefined;
}

export function wholeNumber(min: number, max: number): Field {
  return {
    kind: 'number',
    allows: `${min} to ${max}`,
    range: [min, max],
    read(text) {
      const value = readWhole(text);
      return value !== undefined && value >= min && value <= max ? value : undefined;
    },
  };
}

export function choice(options: readonly Value[], allows = inWords(options)): Field {
  const read = (text: string): Value | undefined => {
    const wanted = readWhole(text) ?? text.toLowerCase();
    return options.find((option) => option === wanted);
  };
  return { kind: 'choice', allows, options, read };
}

export const SWITCH: Field = {
  kind: 'switch',
  allows: 'on or off',
  read(text) {
    if (/^(on|true|yes|1)$/i.test(text)) return true;
    return /^(off|false|no|0)$/i.test(text) ? false : undefined;
  },
};

export const SEED: Field = {
  kind: 'text',
  allows: `text of up to ${LONGEST_SEED} characters`,
  read(text) {
    // A seed with nothing to see counts as left out.
    const seed = tidySeed(text) || randomSeed();
    return [...seed].length <= LONGEST_SEED ? seed : undefined;
  },
};

/** Reads `3,4`, `3 4` or `(3, 4)`. */
export function readRowCol(text: string): [row: number, col: number] | undefined {
  const match = /^[([]?\s*(\d+)(?:\s*[,;]\s*|\s+)(\d+)\s*[)\]]?$/.exec(text.normalize('NFKC'));
  return match ? [Number(match[1]), Number(match[2])] : undefined;
}

export function cellWithin(rows: number, cols: number): Field {
  return {
    kind: 'text',
    allows: `row,col from 0,0 to ${rows - 1},${cols - 1}`,
    read(text) {
      const at = readRowCol(text);
      return at && at[0] < rows && at[1] < cols ? at.join(',') : undefined;
    },
  };
}

/** Reads `Name:strength,defense,health,speed`. The name may hold colons of its own. */
export function readFighter(text: string): Figures | undefined {
  const colon = text.lastIndexOf(':');
  const name = text.slice(0, Math.max(0, colon)).trim().normalize('NFC');
  const parts = text
    .slice(colon + 1)
    .trim()
    .split(/[\s,;/]+/);
  if (!name || [...name].length > LONGEST_NAME || parts.length !== 4) return undefined;
  const [strength, defense, health, speed] = parts.map((part) => readWhole(part) ?? Infinity);
  if (health < 1 || Math.max(strength, defense, health, speed) > HIGHEST_STAT) return undefined;
  return figures(name, [strength, defense, health, speed]);
}

export function writeFighter({ name, strength, defense, health, speed }: Figures): string {
  return `${name}:${strength},${defense},${health},${speed}`;
}

export function fighter(options: readonly string[]): Field {
  const custom = `Name:strength,defense,health,speed (a name of up to ${LONGEST_NAME} characters, figures up to ${HIGHEST_STAT}, health at least 1)`;
  return {
    kind: 'fighter',
    allows: options.length > 0 ? inWords([...options, custom]) : custom,
    options,
    read(text) {
      const read = readFighter(text);
      return read ? writeFighter(read) : choice(options).read(text);
    },
  };
}
