import { easeOut, easeOutBack, thereAndBack } from '../../stage/effects.ts';
import type { Motion } from './pieces.ts';

/** How a sprite differs from its piece at rest. */
export interface Pose {
  readonly right?: number;
  readonly down?: number;
  readonly size?: number;
  readonly opacity?: number;
  readonly turn?: number;
}

export interface Move {
  /** In milliseconds at the usual pace, as is `wait`. */
  readonly time: number;
  readonly wait?: number;
  pose(share: number): Pose;
}

const early = (share: number): number => Math.min(1, share * 3);

export const FADE_IN: Move = { time: 160, pose: (share) => ({ opacity: share }) };
export const FADE_OUT: Move = { time: 160, pose: (share) => ({ opacity: 1 - share }) };
/** A room's old floor lies under the new one until that has faded in. */
export const LINGER: Move = { time: FADE_IN.time, pose: () => ({}) };

const POP: Move = { time: 220, pose: (share) => ({ size: 0.5 + 0.5 * easeOutBack(share), opacity: early(share) }) };
const SINK: Move = { time: 240, pose: (share) => ({ size: 1 - 0.2 * easeOut(share), opacity: 1 - share }) };

export const COMING: Record<Motion, Move> = {
  fade: FADE_IN,
  light: FADE_IN,
  pop: POP,
  settle: { time: 260, pose: (share) => ({ size: 1.12 - 0.12 * easeOut(share), opacity: share }) },
  crumble: {
    time: 280,
    pose: (share) => ({
      size: 0.15 + 0.85 * easeOutBack(share),
      turn: 0.3 * (1 - easeOut(share)),
      opacity: early(share),
    }),
  },
  plant: { time: 200, wait: 120, pose: (share) => ({ down: -26 * (1 - easeOutBack(share)), opacity: early(share) }) },
  kindle: { time: 480, pose: (share) => ({ size: 1 + 0.7 * thereAndBack(share), opacity: early(share) }) },
  fall: POP,
  flee: POP,
  slink: POP,
  claim: POP,
  // It spins down from above, and bounces as it lands.
  cast: {
    time: 480,
    pose: (share) => ({
      down: -50 * (1 - easeOut(share)),
      size: 2.4 - 1.4 * easeOutBack(share),
      turn: 1.2 * (1 - easeOut(share)),
      opacity: early(share),
    }),
  },
  hop: POP,
};

const FALL: Move = {
  time: 320,
  pose: (share) => ({ size: 1 - 0.5 * share, down: 16 * share, turn: 0.9 * share, opacity: 1 - share ** 2 }),
};

export const GOING: Record<Motion, Move> = {
  fade: FADE_OUT,
  light: LINGER,
  pop: SINK,
  settle: FADE_OUT,
  crumble: FADE_OUT,
  plant: FADE_OUT,
  kindle: FADE_OUT,
  fall: FALL,
  cast: FALL,
  flee: {
    time: 760,
    wait: 160,
    pose: (share) => ({
      right: 150 * share ** 2,
      down: -22 * Math.abs(thereAndBack(share * 4)) - 40 * share ** 2,
      turn: 0.25 * Math.sin(share * 24),
      opacity: 1 - share ** 3,
    }),
  },
  // It starts, ducks, and creeps off.
  slink: {
    time: 1000,
    pose(share) {
      const creep = Math.max(0, share - 0.3) / 0.7;
      return {
        right: -84 * creep ** 2,
        down: -16 * thereAndBack(Math.min(1, share * 5)) + 12 * easeOut(creep) - 4 * Math.abs(thereAndBack(creep * 5)),
        size: 1 - 0.25 * easeOut(creep),
        opacity: 1 - creep ** 2,
      };
    },
  },
  claim: {
    time: 900,
    pose: (share) => ({
      right: -28 * easeOut(share),
      down: -16 * easeOut(share),
      size: 1 + 1.3 * easeOutBack(early(share)),
      opacity: Math.min(1, 5 * (1 - share)),
    }),
  },
  hop: FADE_OUT,
};

/** From this far away. */
export function hop(right: number, down: number): Move {
  return {
    time: 170,
    pose: (share) => ({
      right: right * (1 - easeOut(share)),
      down: down * (1 - easeOut(share)) - 14 * thereAndBack(share),
    }),
  };
}
