export const INK = '#0d0a12';
export const WHITE = '#ffffff';
export const TEXT = '#f3e7cf';
export const GOLD = '#eab54e';
export const STEEL = '#b4c2d6';
export const BONE = '#f0dfb8';
export const HERO_BLUE = '#2c5aa0';
export const LEATHER = '#7a4a2a';
export const WOOD = '#a8703c';
export const ROCK = '#8a8494';
export const GULLET = '#4a0f22';
export const TONGUE = '#d04a62';

export const CLUE_COLOURS = { draft: '#8fdcff', stench: '#c4e654', wings: '#cfa8ff' };
/** The clues of one step of a proof. */
export const LETTER_COLOURS = { A: '#5fd4ff', B: '#ff8fe0', C: '#ffd24a' };
export const NOTE_COLOURS = { safe: '#6fe0a0', maybe: '#ffc24d', danger: '#ff7563' };

/** The red, green and blue of a `#rrggbb` colour. */
export function channels(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

function hexByte(value: number): string {
  return Math.round(value).toString(16).padStart(2, '0');
}

export function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  const clamped = Math.max(0, Math.min(1, share));
  const mixed = channels(from).map((value, channel) => value + (target[channel] - value) * clamped);
  return `#${mixed.map(hexByte).join('')}`;
}

export function faded(colour: string, opacity: number): string {
  return colour.slice(0, 7) + hexByte(opacity * 255);
}
