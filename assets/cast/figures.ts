import { type Files, webp } from '../output.ts';
import { type Painter, picture, place } from '../paint/pen.ts';
import { styled } from '../paint/style.ts';
import { raisedShield, sword, wielding } from './heroes/gear.ts';
import { DRAGONS, HEROES, MONSTERS } from './roster.ts';

/** Both sides of a battle are lit from the middle, and heroes stand on the left. */
export const HERO_LIGHT = { side: 1, key: '#ffd9a0' };

function figure(painter: Painter, width = 800, height = 800): Buffer {
  const canvas = picture(width, height, (pen) => place(pen, { x: width / 2 }, styled({ ink: 7 }, painter)));
  return webp(canvas, 60, 4);
}

export function bakeFigures(): Files {
  const files: Files = {};
  for (const [id, dragon] of Object.entries(DRAGONS)) files[`figures/${id}.webp`] = figure(dragon.figure, 1200, 900);
  for (const [id, hero] of Object.entries(HEROES)) {
    const layers = {
      [id]: hero.figure,
      [`${id}-weapon`]: wielding(hero, hero.weapon),
      [`${id}-sword`]: wielding(hero, sword),
      [`${id}-shield`]: raisedShield,
    };
    for (const [name, layer] of Object.entries(layers))
      files[`figures/${name}.webp`] = figure(styled(HERO_LIGHT, layer));
  }
  for (const [id, monster] of Object.entries(MONSTERS)) files[`figures/${id}.webp`] = figure(monster.figure);
  return files;
}
