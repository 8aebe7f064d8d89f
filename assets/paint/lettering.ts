import { createRequire } from 'node:module';
import { type Canvas, createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { INK } from './palette.ts';
import { centred, type Pen } from './pen.ts';

const FAMILY = 'Alegreya Sans';
const FONT_FILE = '@fontsource/alegreya-sans/files/alegreya-sans-latin-800-normal.woff2';
GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(FONT_FILE), FAMILY);

function chooseFont(pen: Pen, size: number): void {
  pen.font = `800 ${size}px "${FAMILY}"`;
  pen.fontFeatureSettings = '"lnum"';
  pen.textAlign = 'center';
}

/** Writes text whose capitals are centred on the origin. */
export function letter(pen: Pen, text: string, size: number, colour: string, ink = 0): void {
  const baseline = size * 0.32;
  chooseFont(pen, size);
  pen.strokeStyle = INK;
  pen.lineWidth = ink * 2;
  if (ink) pen.strokeText(text, 0, baseline);
  pen.fillStyle = colour;
  pen.fillText(text, 0, baseline);
}

/** Every word is the same height, so words placed by their centres share a baseline. */
export function inkedWord(text: string, colour: string): Canvas {
  const [size, ink, height] = [34, 5, 48];
  const ruler = createCanvas(1, 1).getContext('2d');
  chooseFont(ruler, size);
  const width = 2 * Math.ceil(ruler.measureText(text).width / 2 + ink + 3);
  return centred(width, (pen) => letter(pen, text, size, colour, ink), height);
}
