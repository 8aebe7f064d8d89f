import type { Outcome } from '../../core/view/view.ts';
import type { Effects } from './effects.ts';
import type { Figure } from './Fighters.ts';

type Pose = Parameters<Figure['pose']>[0];

const FALLEN = { down: 0.28, alpha: 0.45 };
const HERO_FALLEN: Pose = { ...FALLEN, lean: -0.2 };
const FOE_FALLEN: Pose = { ...FALLEN, lean: 0.2 };
/** Its snarl would look alive, so only its horns stay above the rocks. */
const DRAGON_SLAIN: Pose = { down: 0.72, alpha: 0.6, lean: 0.2 };
const PROUD: Pose = { swell: 0.06 };

/** How the two fighters stand once it is over. */
const POSES: Partial<Record<Outcome, readonly [hero: Pose, foe: Pose]>> = {
  'won-duel': [PROUD, FOE_FALLEN],
  'slew-dragon': [{ ...PROUD, right: 0.12 }, DRAGON_SLAIN],
  'died-slaying': [{ ...HERO_FALLEN, alpha: 0.8, right: 0.1 }, DRAGON_SLAIN],
  killed: [HERO_FALLEN, { ...PROUD, right: -0.1 }],
  fled: [{ right: -0.3, alpha: 0.45 }, PROUD],
  resigned: [{ right: -0.3, alpha: 0.45 }, PROUD],
};

export function poseFighters({ hero, foe }: { hero: Figure; foe: Figure }, outcome: Outcome): void {
  hero.pose(POSES[outcome]?.[0]);
  foe.pose(POSES[outcome]?.[1]);
}

/** Embers over a hero whom the dragon killed, and rising light over one who fell in slaying it. */
export function mournHero(effects: Effects, hero: Figure, colour: 'red' | 'gold'): void {
  for (let wave = 0; wave < 6; wave++) {
    const { x, y } = hero.chest;
    effects.burst({ x, y: y + hero.size * (0.3 - 0.1 * wave) }, colour, hero.size * 0.4, {
      count: 22,
      duration: 900,
      delay: wave * 220,
    });
  }
}
