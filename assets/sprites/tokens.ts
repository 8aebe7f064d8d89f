import { bat } from '../cast/bat.ts';
import { dragon } from '../cast/dragon.ts';
import { beastEyes } from '../cast/features.ts';
import { metal } from '../cast/materials.ts';
import { DRAGONS, HEROES, MONSTERS } from '../cast/roster.ts';
import { wumpusFace } from '../cast/wumpus.ts';
import { carve } from '../paint/carve.ts';
import { GOLD, INK, mix, WHITE } from '../paint/palette.ts';
import { fill, fromIconBox, gradient, inkedFill, type Painter, place } from '../paint/pen.ts';
import { icon, oval, star } from '../paint/shapes.ts';
import { type Frames, family } from './atlas.ts';

interface Base {
  ring: string;
  field: string;
  outline: string;
}

const RADIUS = 60;
const DISC = oval(0, 0, RADIUS);
// The second player differs in outline as well as colour, for players who cannot tell the colours apart.
const EIGHT_POINTS = star(0, 0, RADIUS + 13, RADIUS - 3, 8);

const HERO_BASE: Base = { ring: GOLD, field: '#2f62a8', outline: DISC };
const SECOND_BASE: Base = { ring: '#c4e4e8', field: '#17a0a0', outline: EIGHT_POINTS };
const MONSTER_BASE: Base = { ring: '#e2503f', field: '#5a1a20', outline: DISC };
const DRAGON_BASE: Base = { ...MONSTER_BASE, field: '#f0a030' };

const rivalFace: Painter = (pen) => {
  place(
    pen,
    { scale: 0.88 },
    fromIconBox(() => carve(pen, icon('brutal-helm'), { ...metal('#8c88a8'), grow: 3 })),
  );
  beastEyes(pen, { x: 52, y: 46, scale: 0.9 }, '#7dffe0');
};

function token({ ring, field, outline }: Base, face: Painter): Painter {
  return (pen) => {
    place(pen, { y: 6 }, () => inkedFill(pen, outline, mix(ring, INK, 0.6), 4));
    inkedFill(
      pen,
      outline,
      gradient(pen, [-RADIUS, -RADIUS], [RADIUS, RADIUS], mix(ring, WHITE, 0.6), ring, mix(ring, INK, 0.4)),
      3,
    );
    fill(pen, oval(0, 0, RADIUS * 0.87), INK);
    fill(pen, oval(0, 0, RADIUS * 0.82), gradient(pen, [0, -RADIUS], [0, RADIUS], field, mix(field, INK, 0.6)));
    place(pen, { y: -4, scale: 0.23 }, face);
  };
}

export const dragonEmblem = token({ ...HERO_BASE, field: '#3a2450' }, dragon.face);

export function tokenFrames(): Frames {
  return family('token', 192, {
    ...Object.fromEntries(Object.entries(HEROES).map(([id, { face }]) => [id, token(HERO_BASE, face)])),
    ...Object.fromEntries(Object.entries(MONSTERS).map(([id, { face }]) => [id, token(MONSTER_BASE, face)])),
    second: token(SECOND_BASE, HEROES.ranger.face),
    rival: token(SECOND_BASE, rivalFace),
    ...Object.fromEntries(Object.entries(DRAGONS).map(([id, { face }]) => [id, token(DRAGON_BASE, face)])),
    wumpus: token(MONSTER_BASE, (pen) => place(pen, { scale: 0.92 }, wumpusFace)),
    bats: token(MONSTER_BASE, (pen) => place(pen, { scale: 1.15 }, bat)),
  });
}
