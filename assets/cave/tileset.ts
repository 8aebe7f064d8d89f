import type { Canvas } from '@napi-rs/canvas';
import { type Files, webp } from '../output.ts';
import { type Point, type Random, seeded, times } from '../paint/maths.ts';
import { faded } from '../paint/palette.ts';
import { flood, gradient, type Pen, picture } from '../paint/pen.ts';
import { bedrock } from './bedrock.ts';
import { drawGrowth, drawLitter } from './decoration.ts';
import { drawFloor } from './floor.ts';
import {
  exitsOf,
  type Layout,
  PIXELS_PER_UNIT,
  passagesLayout,
  roomLayout,
  TILE_PIXELS,
  tunnelLayout,
} from './layout.ts';
import { drawWalls } from './walls.ts';

const MASKS = 16;
const VARIANTS = 4;
/** A power of two, which WebGL needs for the smaller copies that keep a zoomed-out map smooth. */
const SHEET = 2048;
const COLUMNS = 10;
const EXTRUSION = 4;
const PITCH = TILE_PIXELS + 2 * EXTRUSION;
/** Centres the tiles on the sheet, as Phaser expects. */
const BORDER = (SHEET - COLUMNS * PITCH) / 2;
const MIDDLE = TILE_PIXELS / 2;
const STUB_END = 32;
/** The bedrock's average colour. */
const GLOOM = '#171421';

function tile(layout: Layout, variant: number, random: Random): Canvas {
  return picture(TILE_PIXELS, TILE_PIXELS, (pen) => {
    drawFloor(pen, layout, random);
    pen.translate(MIDDLE, MIDDLE);
    pen.scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT);
    drawLitter(pen, layout, variant, random);
    drawWalls(pen, layout, random);
    drawGrowth(pen, layout, variant, random);
  });
}

/** A passage that fades into the dark soon after it enters the cell. */
function stub([dx, dy]: Point): Canvas {
  const passage = tile(passagesLayout([[dx, dy]]), VARIANTS - 1, seeded(`stub ${dx} ${dy}`));
  const outFromMiddle = (pixels: number): Point => [MIDDLE + dx * pixels, MIDDLE + dy * pixels];
  return picture(TILE_PIXELS, TILE_PIXELS, (pen) => {
    pen.drawImage(passage, 0, 0);
    // The sheet has no partial opacity, so the stub darkens to the bedrock's colour and is cut off there.
    pen.globalCompositeOperation = 'source-atop';
    flood(pen, gradient(pen, outFromMiddle(MIDDLE - 2), outFromMiddle(STUB_END), faded(GLOOM, 0), GLOOM));
    pen.globalCompositeOperation = 'destination-in';
    flood(pen, gradient(pen, outFromMiddle(STUB_END), outFromMiddle(STUB_END - 1), GLOOM, faded(GLOOM, 0)));
  });
}

/** Repeats the tile's border outward, so that filtering never samples a neighbour in the sheet. */
function drawExtruded(pen: Pen, canvas: Canvas, left: number, top: number): void {
  const spans = [
    { from: 0, length: 1, to: 0, stretched: EXTRUSION },
    { from: 0, length: TILE_PIXELS, to: EXTRUSION, stretched: TILE_PIXELS },
    { from: TILE_PIXELS - 1, length: 1, to: EXTRUSION + TILE_PIXELS, stretched: EXTRUSION },
  ];
  pen.imageSmoothingEnabled = false;
  for (const x of spans) {
    for (const y of spans) {
      pen.drawImage(canvas, x.from, y.from, x.length, y.length, left + x.to, top + y.to, x.stretched, y.stretched);
    }
  }
}

export function bakeTiles(): Files {
  const tiles: Canvas[] = [];
  const add = (canvas: Canvas): number => tiles.push(canvas) - 1;
  const variants = (name: string, layOut: (variant: number, random: Random) => Layout): number[] =>
    times(VARIANTS, (variant) => {
      const random = seeded(`${name} ${variant}`);
      return add(tile(layOut(variant, random), variant, random));
    });
  const masks = times(MASKS, exitsOf);
  const room = masks.map((exits) =>
    exits.length ? variants(`room ${exits}`, (_, random) => roomLayout(exits, random)) : [],
  );
  const tunnel = masks.map((exits) =>
    exits.length === 2 ? variants(`tunnel ${exits}`, (variant, random) => tunnelLayout(exits, variant, random)) : [],
  );
  const mouthTile = (exits: Point[]): Canvas =>
    picture(TILE_PIXELS, TILE_PIXELS, (pen) => {
      for (const exit of exits) pen.drawImage(stub(exit), 0, 0);
    });
  const mouth = masks.map((exits) => (exits.length ? add(mouthTile(exits)) : -1));
  const sheet = picture(SHEET, SHEET, (pen) => {
    for (const [index, canvas] of tiles.entries()) {
      drawExtruded(pen, canvas, BORDER + (index % COLUMNS) * PITCH, BORDER + Math.floor(index / COLUMNS) * PITCH);
    }
  });
  return {
    'tiles.webp': webp(sheet, 40, 2),
    'tiles.json': JSON.stringify({
      size: TILE_PIXELS,
      margin: BORDER + EXTRUSION,
      spacing: 2 * EXTRUSION,
      room,
      tunnel,
      mouth,
    }),
    'bedrock.webp': webp(bedrock(), 90),
  };
}
