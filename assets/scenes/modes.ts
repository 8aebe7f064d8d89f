import type { Canvas } from '@napi-rs/canvas';
import { dragon } from '../cast/dragon.ts';
import { shield, sword } from '../cast/heroes/gear.ts';
import { HEROES } from '../cast/roster.ts';
import { wumpusFace } from '../cast/wumpus.ts';
import { seeded } from '../paint/maths.ts';
import { INK, mix } from '../paint/palette.ts';
import { flood, glow, type Painter, picture, place } from '../paint/pen.ts';
import { styled } from '../paint/style.ts';
import { drawHoard, drawRidge } from './scenery.ts';

const WIDTH = 552;
const HEIGHT = 252;
const MIDDLE = WIDTH / 2;

const quest: Painter = (pen) => {
  place(pen, { x: 170, y: 196, scale: 0.34, turn: -0.55 }, sword);
  place(pen, { x: 416, y: 146, scale: 0.34, turn: 0.1 }, shield);
  place(pen, { x: MIDDLE, y: 152, scale: 0.42 }, HEROES.knight.face);
};

const hunt: Painter = (pen) => place(pen, { x: MIDDLE, y: 130, scale: 0.47 }, wumpusFace);

const slayer: Painter = (pen) => {
  place(pen, { x: MIDDLE + 20, y: 2, scale: 0.32 }, dragon.figure);
  for (const x of [140, 450]) drawHoard(pen, [x, 266], 150, 52);
};

const duel: Painter = (pen) => {
  for (const flip of [false, true])
    place(pen, { x: flip ? 318 : 238, y: 196, scale: 0.3, turn: flip ? -0.55 : 0.55 }, sword);
  place(pen, { x: 108, y: 134, scale: 0.42 }, HEROES.barbarian.face);
  place(pen, { x: 446, y: 138, scale: 0.42, flip: true }, HEROES.ranger.face);
};

/** From the top of the picture down. */
const CARDS: [colour: string, subject: Painter][] = [
  ['#2f62a8', quest],
  ['#3f7040', hunt],
  ['#9a5420', slayer],
  ['#66408f', duel],
];

function card(colour: string, subject: Painter): Canvas {
  const random = seeded(colour);
  const cavern = { width: WIDTH, opening: 0.5, light: colour };
  return picture(WIDTH, HEIGHT, (pen) => {
    flood(pen, mix(colour, INK, 0.62));
    glow(pen, [MIDDLE, 152], 380, colour);
    drawRidge(pen, cavern, { base: -20, reach: 140, toothWidth: 44, darkness: 0.55 }, random);
    drawRidge(pen, cavern, { base: HEIGHT + 16, reach: -140, toothWidth: 44, darkness: 0.6 }, random);
    styled({ ink: 3.8 }, subject)(pen);
  });
}

export function modeCards(): Canvas {
  return picture(WIDTH, HEIGHT * CARDS.length, (pen) => {
    for (const [index, [colour, subject]] of CARDS.entries()) pen.drawImage(card(colour, subject), 0, index * HEIGHT);
  });
}
