import type { Canvas } from '@napi-rs/canvas';
import { type Files, webp } from '../output.ts';
import { type Point, type Random, seeded, times } from '../paint/maths.ts';
import { faded } from '../paint/palette.ts';
import { flood, gradient, type Painter, picture, place } from '../paint/pen.ts';
import { bedrock } from './bedrock.ts';
import { drawGrowth, drawLitter } from './decoration.ts';
import { drawFloor } from './floor.ts';
import {
  DOORWAY,
  exitsOf,
  type Layout,
  PIXELS_PER_UNIT,
  passagesLayout,
  roomLayout,
  TILE_PIXELS,
  tunnelLayout,
} from './layout.ts';
import { drawWalls, pileWalls, type Walls } from './walls.ts';

const MASKS = 16;
const VARIANTS = 4;
/** Each is painted once, and serves rooms of several shapes. */
const ROOMS = 12;
const COLUMNS = 8;
const EXTRUSION = 4;
const PITCH = TILE_PIXELS + 2 * EXTRUSION;
/** Pixels kept round a doorway, so that compression does not blur its edge. */
const BLEED = 6;
const MIDDLE = TILE_PIXELS / 2;
const STUB_END = 32;
/** The bedrock's average colour. */
const GLOOM = '#171421';

/** Left, top, width and height, within a tile and its extrusion. */
type Box = [number, number, number, number];
const WHOLE: Box = [0, 0, PITCH, PITCH];

/** `dress` works in map units, from the middle. */
function floorWith(layout: Layout, random: Random, dress: Painter): Canvas {
  return picture(TILE_PIXELS, TILE_PIXELS, (pen) => {
    drawFloor(pen, layout, random);
    place(pen, { x: MIDDLE, y: MIDDLE, scale: PIXELS_PER_UNIT }, dress);
  });
}

function passage(layout: Layout, variant: number, random: Random): Canvas {
  return floorWith(layout, random, (pen) => {
    drawLitter(pen, layout, variant, random);
    drawWalls(pen, pileWalls(layout, random));
    drawGrowth(pen, layout, variant, random);
  });
}

/** One room, with no exit and with all four. The two differ only in the doorways. */
function roomPair(index: number): Canvas[] {
  const [closed, open] = [0, MASKS - 1].map((mask) => roomLayout(exitsOf(mask), seeded(`room ${index}`)));
  const random = seeded(`walls ${index}`);
  const walls = pileWalls(closed, random);
  const paint = (layout: Layout, stones: Walls): Canvas =>
    floorWith(layout, seeded(`paving ${index}`), (pen) => {
      drawLitter(pen, closed, index % VARIANTS, seeded(`litter ${index}`));
      drawWalls(pen, stones);
    });
  return [paint(closed, walls), paint(open, pileWalls(open, random, walls))];
}

function doorway([dx, dy]: Point): Box {
  const inner = DOORWAY * PIXELS_PER_UNIT;
  const edges = [0, PITCH / 2 - inner, PITCH / 2 + inner, PITCH];
  return [edges[dx + 1], edges[dy + 1], edges[dx + 2] - edges[dx + 1], edges[dy + 2] - edges[dy + 1]];
}

/** A passage that fades into the dark soon after it enters the cell. */
function stub([dx, dy]: Point): Canvas {
  const whole = passage(passagesLayout([[dx, dy]]), VARIANTS - 1, seeded(`stub ${dx} ${dy}`));
  const outFromMiddle = (pixels: number): Point => [MIDDLE + dx * pixels, MIDDLE + dy * pixels];
  return picture(TILE_PIXELS, TILE_PIXELS, (pen) => {
    pen.drawImage(whole, 0, 0);
    // The sheet has no partial opacity, so the stub darkens to the bedrock's colour and is cut off there.
    pen.globalCompositeOperation = 'source-atop';
    flood(pen, gradient(pen, outFromMiddle(MIDDLE - 2), outFromMiddle(STUB_END), faded(GLOOM, 0), GLOOM));
    pen.globalCompositeOperation = 'destination-in';
    flood(pen, gradient(pen, outFromMiddle(STUB_END), outFromMiddle(STUB_END - 1), GLOOM, faded(GLOOM, 0)));
  });
}

/** Repeats the tile's border outward, so that filtering never samples a neighbour in the sheet. */
function extruded(canvas: Canvas): Canvas {
  const spans = [
    { from: 0, length: 1, to: 0, stretched: EXTRUSION },
    { from: 0, length: TILE_PIXELS, to: EXTRUSION, stretched: TILE_PIXELS },
    { from: TILE_PIXELS - 1, length: 1, to: EXTRUSION + TILE_PIXELS, stretched: EXTRUSION },
  ];
  return picture(PITCH, PITCH, (pen) => {
    pen.imageSmoothingEnabled = false;
    for (const x of spans) {
      for (const y of spans) {
        pen.drawImage(canvas, x.from, y.from, x.length, y.length, x.to, y.to, x.stretched, y.stretched);
      }
    }
  });
}

/** Bakes the parts of tiles, and lists the parts that the page lays over one another to make each tile. */
export function bakeTiles(): Files {
  const paintings: { canvas: Canvas; boxes: Box[] }[] = [];
  const parts: { x: number; y: number; box: Box }[] = [];
  const cornerOf = (index: number): Point => [(index % COLUMNS) * PITCH, Math.floor(index / COLUMNS) * PITCH];
  const addParts = (canvas: Canvas, boxes = [WHOLE]): number[] => {
    const [x, y] = cornerOf(paintings.push({ canvas: extruded(canvas), boxes }) - 1);
    return boxes.map((box) => parts.push({ x, y, box }) - 1);
  };
  const tiles: number[][] = [];
  const addTile = (layers: number[]): number => tiles.push(layers) - 1;
  const sides = exitsOf(MASKS - 1);
  const onOpenSides = (mask: number, bySide: number[]): number[] => bySide.filter((_, side) => (mask >> side) & 1);

  const rooms = times(ROOMS, roomPair).map(([closed, open]) => [
    ...addParts(closed),
    ...addParts(open, sides.map(doorway)),
  ]);
  const room = times(MASKS, (mask) =>
    times(mask && VARIANTS, () => {
      const [closed, ...doorways] = rooms[tiles.length % ROOMS];
      return addTile([closed, ...onOpenSides(mask, doorways)]);
    }),
  );
  const tunnel = times(MASKS, exitsOf).map((exits) =>
    times(exits.length === 2 ? VARIANTS : 0, (variant) => {
      const random = seeded(`tunnel ${exits} ${variant}`);
      return addTile(addParts(passage(tunnelLayout(exits, variant, random), variant, random)));
    }),
  );
  const stubs = sides.flatMap((side) => addParts(stub(side)));
  const mouth = times(MASKS, (mask) => (mask ? addTile(onOpenSides(mask, stubs)) : -1));

  const sheet = picture(COLUMNS * PITCH, Math.ceil(paintings.length / COLUMNS) * PITCH, (pen) => {
    paintings.forEach(({ canvas, boxes }, index) => {
      const [x, y] = cornerOf(index);
      place(pen, { x, y }, () => {
        pen.beginPath();
        for (const [left, top, wide, high] of boxes)
          pen.rect(left - BLEED, top - BLEED, wide + 2 * BLEED, high + 2 * BLEED);
        pen.clip();
        pen.drawImage(canvas, 0, 0);
      });
    });
  });
  return {
    'tiles.webp': webp(sheet, 45, 2),
    'tiles.json': JSON.stringify({ size: TILE_PIXELS, spacing: 2 * EXTRUSION, parts, tiles, room, tunnel, mouth }),
    'bedrock.webp': webp(bedrock(), 90),
  };
}
