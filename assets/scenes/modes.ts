import type { Canvas } from '@napi-rs/canvas';
import { dragon } from '../cast/dragon.ts';
import { shield, sword } from '../cast/heroes/gear.ts';
import { flesh } from '../cast/materials.ts';
import { HEROES } from '../cast/roster.ts';
import { wumpusFace } from '../cast/wumpus.ts';
import { drawBoulder } from '../paint/boulder.ts';
import { carve } from '../paint/carve.ts';
import { letter } from '../paint/lettering.ts';
import { seeded } from '../paint/maths.ts';
import { INK, mix } from '../paint/palette.ts';
import { fill, flood, glow, gradient, inkedFill, inkedStroke, type Painter, picture, place } from '../paint/pen.ts';
import { oval } from '../paint/shapes.ts';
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

/** Flagstones round a pit, with the clues that give it away. */
const trial: Painter = (pen) => {
  const rooms: [x: number, y: number, clue: string][] = [
    [104, 104, '1'],
    [190, 186, '2'],
    [362, 186, '1'],
    [448, 104, '3'],
  ];
  inkedStroke(pen, `M104 104L190 186L${MIDDLE} 104L362 186L448 104`, '#8a6c48', 26, 4);
  for (const [x, y, clue] of rooms) {
    place(pen, { x, y }, () => {
      place(pen, { scale: 0.25 }, () => carve(pen, oval(0, 0, 212), flesh('#d4b890')));
      inkedFill(pen, oval(0, 0, 33), '#8fdcff', 3);
      letter(pen, clue, 56, INK);
    });
  }
  place(pen, { x: MIDDLE, y: 104 }, () => {
    inkedFill(pen, oval(0, 0, 56), gradient(pen, [0, -56], [0, 56], INK, INK, '#4a2a48'), 4);
    for (let stone = 0; stone < 13; stone++) {
      const angle = (2 * Math.PI * stone) / 13;
      drawBoulder(pen, {
        x: 58 * Math.cos(angle),
        y: 58 * Math.sin(angle),
        radius: 15,
        colour: '#8a8494',
        seed: stone,
      });
    }
    inkedStroke(pen, 'M-6 30V-76', '#e8c890', 6, 3);
    inkedFill(pen, 'M-2 -78L58 -56L-2 -32Z', '#ff7563', 3);
  });
};

/** Steps that go down from the hero to the dragon. */
const descent: Painter = (pen) => {
  glow(pen, [470, 190], 260, '#ff8a30');
  place(pen, { x: 436, y: 132, scale: 0.46 }, dragon.face);
  place(pen, { x: 96, y: 88, scale: 0.31 }, HEROES.knight.face);
  for (let step = 0; step < 4; step++) {
    const [right, top] = [168 + 56 * step, 142 + 29 * step];
    inkedFill(pen, `M-10 ${top}H${right}V${HEIGHT + 10}H-10Z`, mix('#8a8494', INK, 0.3 + 0.08 * step), 3);
    fill(pen, `M-10 ${top}H${right}v8H-10Z`, mix('#d4b890', '#ff9a48', step / 3));
  }
};

/** From the top of the picture down, in the order of the modes. */
const CARDS: [colour: string, subject: Painter][] = [
  ['#2f62a8', quest],
  ['#3f7040', hunt],
  ['#9a5420', slayer],
  ['#66408f', duel],
  ['#1f7a80', trial],
  ['#5a2850', descent],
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
