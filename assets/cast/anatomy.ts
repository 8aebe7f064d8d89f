// Body parts that several figures share, in figure units: x from -400 to 400, y from 0 down to 800.
import { carve, type Material } from '../paint/carve.ts';
import { beside, type Point } from '../paint/maths.ts';
import { INK, mix } from '../paint/palette.ts';
import { fill, type Painter, type Pen, type Placement, place, stroke, within } from '../paint/pen.ts';
import { limb, oval, paired, polygon, spike, symmetric, union } from '../paint/shapes.ts';
import { band, fang } from './features.ts';
import { cloth, flesh, HORN } from './materials.ts';

export interface Arm {
  joints: [shoulder: Point, elbow: Point, wrist: Point];
  girth: number;
  upper: Material;
  lower?: Material;
  bracer?: Material;
}

export function drawArm(
  pen: Pen,
  { joints: [shoulder, elbow, wrist], girth, upper, lower = upper, bracer }: Arm,
): void {
  const deltoid = limb(shoulder, beside(shoulder, elbow, 0.22), girth * 1.12, girth);
  const biceps = limb(shoulder, elbow, girth * 0.85, girth * 0.7, girth * 0.45);
  const across = (along: number, aside: number): Point => beside(shoulder, elbow, along, aside * girth);
  carve(pen, union(deltoid, biceps), {
    creases: `M${across(0.3, -1)}Q${across(0.62, -0.1)} ${across(0.36, 0.7)}`,
    ...upper,
  });
  carve(pen, limb(elbow, wrist, girth * 0.78, girth * 0.56, girth * 0.25), lower);
  if (!bracer) return;
  const cuff = (along: number, aside: number): Point => beside(elbow, wrist, along, aside * girth);
  const lacing = `M${cuff(0.5, -0.9)}Q${cuff(0.42, 0)} ${cuff(0.5, 0.9)}`;
  carve(pen, polygon([cuff(0.28, -0.92), cuff(0.9, -0.68), cuff(0.9, 0.68), cuff(0.28, 0.92)]), {
    creases: lacing,
    ...bracer,
  });
}

/** A fist closed round an upright grip at its origin. */
export function drawFist(pen: Pen, placement: Placement, material: Material): void {
  place(pen, placement, () => {
    carve(pen, oval(-6, 6, 46, 52), material);
    for (const y of [40, 15, -10, -35])
      carve(pen, limb([-8, y], [36 - Math.abs(y + 5) / 6, y + 3], 14, 13), { ...material, ink: 0.65 });
    carve(pen, limb([-38, -14], [-4, -46], 18, 13), { ...material, ink: 0.65 });
  });
}

/** An open, taloned hand that points up from its wrist. */
export function drawClaw(pen: Pen, placement: Placement, material: Material): void {
  const fingers: [knuckle: Point, tip: Point, talon: Point][] = [
    [
      [-52, -22],
      [-78, -48],
      [-78, -92],
    ],
    [
      [-32, -76],
      [-40, -112],
      [-26, -156],
    ],
    [
      [6, -84],
      [10, -122],
      [30, -164],
    ],
    [
      [40, -66],
      [58, -98],
      [84, -130],
    ],
  ];
  const bones = fingers.flatMap(([knuckle, tip]) => [limb([0, -20], knuckle, 24, 15), limb(knuckle, tip, 15, 12)]);
  place(pen, placement, () => {
    carve(pen, union(oval(0, -20, 42, 44), ...bones), { ...material, creases: 'M-26 -36Q0 -50 28 -32', open: true });
    for (const [, tip, talon] of fingers) fang(pen, tip, talon, 11, -10);
  });
}

export const BRAWNY_TORSO = symmetric('M0 290L80 300Q140 360 225 390Q245 520 190 650L180 830L0 830Z');
export const MUSCLES = `M0 440Q0 600 0 780${paired('M6 545Q100 600 195 515M20 440Q80 405 160 420M10 640Q55 655 100 630M10 710Q50 722 95 700M118 590Q105 680 112 760')}`;

export interface Wing {
  root: Point;
  wrist: Point;
  /** Finger tips, from the outermost back toward the body. */
  tips: Point[];
  membrane: string;
  bone: string;
  girth: number;
}

/** A leathery wing that spreads to the right. */
export function drawWing(pen: Pen, { root, wrist, tips, membrane, bone, girth }: Wing): void {
  const arch = (tip: Point): number => -Math.hypot(tip[0] - wrist[0], tip[1] - wrist[1]) * 0.2;
  const scallops = [...tips.slice(1), root].map(
    (to, index) => `Q${beside(beside(tips[index], to, 0.5), wrist, 0.3)} ${to}`,
  );
  const leadingEdge = `M${root}L${wrist}Q${beside(wrist, tips[0], 0.55, arch(tips[0]))} ${tips[0]}`;
  carve(pen, `${leadingEdge}${scallops.join('')}Z`, {
    ...cloth(membrane),
    paint: (skin) => {
      for (const tip of tips) {
        const fold = `M${wrist}Q${beside(wrist, tip, 0.55, arch(tip) + girth * 2)} ${beside(wrist, tip, 1, girth * 2)}`;
        stroke(skin, fold, mix(membrane, INK, 0.3), girth * 2.2);
      }
    },
  });
  const fingers = tips.map((tip) => spike(wrist, tip, girth * 0.5, arch(tip)));
  carve(pen, spike(wrist, [wrist[0] - girth * 1.5, wrist[1] - girth * 3.6], girth * 0.7, girth), HORN);
  carve(pen, union(limb(root, wrist, girth * 1.2, girth * 0.9), ...fingers), { ...flesh(bone), ink: 0.7, open: true });
}

/** Paints a reptile's belly plates inside `area`, one to every `pitch` units down the figure. */
export function bellyPlates(area: string, colour: string, pitch: number, tilt = 0): Painter {
  return (pen) => {
    band(pen, area, colour, 1);
    fill(pen, area, colour);
    within(pen, area, () => {
      for (let y = 0; y < 1000; y += pitch) {
        const seam = (drop: number): string => `M-300 ${y + drop - tilt}Q0 ${y + drop + 110} 300 ${y + drop + tilt}`;
        stroke(pen, seam(8), mix(colour, '#501810', 0.4), 14);
        stroke(pen, seam(0), INK, 5);
      }
    });
  };
}
