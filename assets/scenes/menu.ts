import { dragon } from '../cast/dragon.ts';
import { HERO_LIGHT } from '../cast/figures.ts';
import { raisedShield, sword, wielding } from '../cast/heroes/gear.ts';
import { knight } from '../cast/heroes/knight.ts';
import { drawBoulder } from '../paint/boulder.ts';
import { between, seeded } from '../paint/maths.ts';
import { faded, INK } from '../paint/palette.ts';
import { fill, flood, glow, gradient, type Painter, place } from '../paint/pen.ts';
import { styled } from '../paint/style.ts';
import { flatBat } from '../sprites/cues.ts';
import { drawCavern, drawHoard, drawMotes } from './scenery.ts';

const armedKnight = styled({ ...HERO_LIGHT, ink: 3.2 }, (pen) => {
  for (const layer of [knight.figure, wielding(knight, sword), raisedShield]) layer(pen);
});

const ledge: Painter = (pen) => {
  const random = seeded('ledge');
  for (let x = 440; x < 1320; x += between(random, 26, 46)) {
    const rise = 26 * Math.exp(-(((x - 630) / 120) ** 2));
    drawBoulder(pen, {
      x,
      y: between(random, 502, 512) - rise,
      radius: between(random, 26, 40),
      colour: '#54323a',
      seed: x,
    });
  }
};

export const menuPainting: Painter = (pen) => {
  flood(pen, '#2a1424');
  glow(pen, [880, 330], 620, '#ff6a20');
  glow(pen, [760, 400], 380, '#e08a30', 0.55);
  drawCavern(pen, 0.64, '#ff9a50', 450);
  for (const [x, y, scale] of [
    [700, 84, 0.12],
    [752, 56, 0.08],
    [664, 48, 0.065],
  ])
    place(pen, { x, y, scale }, flatBat('#170d1a'));
  drawHoard(pen, [850, 490], 170, 58);
  place(pen, { x: 1060, y: 10, scale: 0.6 }, styled({ ink: 7 }, dragon.figure));
  place(pen, { x: 620, y: 268, scale: 0.27 }, armedKnight);
  fill(pen, 'M440 512H1280V720H440Z', INK);
  ledge(pen);
  drawMotes(pen, '#ff7a20', 60, [600, 40], [1260, 500]);
  flood(pen, gradient(pen, [0, 0], [620, 0], faded(INK, 0.82), faded(INK, 0.6), faded(INK, 0)));
  flood(pen, gradient(pen, [0, 470], [0, 550], faded(INK, 0), INK));
};
