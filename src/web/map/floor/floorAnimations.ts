import type { GameEvent } from '../../../core/rules/events.ts';
import { PIT, type Prize } from '../../../core/rules/scenario.ts';
import { pitsLeft, roomsOf } from '../../../core/view/floor.ts';
import { heroOnTurn, type View } from '../../../core/view/view.ts';
import { between, type Effects, easeInOut, easeOut, easeOutBack, thereAndBack } from '../../stage/effects.ts';
import type { Point } from '../../state/display.ts';
import { ART_SCALE, CELL, spotOf } from '../layout.ts';
import type { FloorCamera } from './FloorCamera.ts';
import { depthOf, HERO_CORNER, MARKS } from './pieces.ts';
import { CASCADE_TIME, ringDelay } from './waves.ts';

export interface FloorSet {
  readonly view: View;
  readonly camera: FloorCamera;
  readonly effects: Effects;
  /** Times the usual length of the animations. */
  readonly pace: number;
}

const RUBBLE = 7;
const MOST_GEMS = 8;

/**
 * Starts what an event adds to the board's own changes, and gives the time until the next event may follow. That is 0
 * unless the screen is about to change or pits fall in a row, so that a fast solver never waits.
 */
export function animateOnFloor(set: FloorSet, event: GameEvent): number {
  const { view, effects, pace } = set;
  const spot = spotOf(view, 'at' in event ? event.at : heroOnTurn(view).at);
  switch (event.type) {
    case 'charted':
      crumble(set, spot);
      if (event.gain?.focus) raiseFocus(set, spot, event.gain.focus);
      if (event.gain?.health) effects.showPrize('health', spot, 0.5, 700 * pace);
      return isCascading(view, event) ? CASCADE_TIME * pace : 0;
    case 'outwitted':
      if (event.prize) yieldPrize(set, spot, event.prize);
      else yieldFocus(set, spot, event.focus);
      return 0;
    case 'sneaked':
      payFocus(set, spot, event.focus);
      return 0;
    case 'cornered':
      flash(set, spot, 'flash', 700, 200);
      effects.burst(spot, 'gold', 120, { count: 22, duration: 700 * pace, delay: 260 * pace });
      return 0;
    case 'favoured':
      if (event.figure === 'focus') raiseFocus(set, spot, event.amount);
      return 0;
    case 'slipped':
      jolt(set, spot);
      if (event.truth === PIT) crumble(set, spot);
      return 0;
    case 'slew':
      slay(set, spot);
      return 0;
    case 'lit':
      flash(set, spot, 'flash', 520);
      effects.burst(spot, 'gold', 120, { count: 22, duration: 700 * pace });
      return 0;
    case 'sealed':
      effects.burst(spot, 'grey', 60, { duration: 400 * pace });
      return 0;
    case 'charmed':
    case 'drank':
      effects.burst(spot, event.type === 'drank' ? 'green' : 'gold', 90, { duration: 600 * pace });
      return 0;
    case 'met':
      flash(set, spot, 'hurt', 240);
      effects.burst(spot, 'red', 80, { duration: 360 * pace });
      return view.battle ? 90 * pace : 0;
    case 'defeated':
      slash(set, spot);
      return 0;
    case 'gained':
      effects.showPrize(event.prize.kind, spot, 0.7, 900 * pace);
      return 0;
    case 'ended':
      return event.outcome === 'solved' ? flourish(set) : 700 * pace;
    default:
      return 0;
  }
}

/** The same press has charted more pits after this one. */
export function isCascading(view: View, event: GameEvent): boolean {
  return event.type === 'charted' && event.left > pitsLeft(view);
}

function flash({ effects, pace }: FloorSet, spot: Point, frame: string, time: number, delay = 0): void {
  const light = effects.sprite(frame, spot, ART_SCALE, MARKS).setDepth(depthOf('tints')).setAlpha(0);
  effects.run(time * pace, (share) => light.setAlpha(thereAndBack(easeOut(share))), delay * pace);
}

/** All that is seen of a fight that was fought out in one press. */
function slash({ effects, pace }: FloorSet, spot: Point): void {
  const streak = effects.sprite('slash', spot, 0);
  effects.run(260 * pace, (share) => {
    streak.setScale(0.3 + 0.16 * easeOut(share)).setRotation(0.9 * easeOut(share) - 0.5);
    streak.setAlpha(1 - share ** 2);
  });
}

/** Stones break from the rim and drop in. */
function crumble({ effects, pace }: FloorSet, spot: Point): void {
  for (let index = 0; index < RUBBLE; index++) {
    const angle = ((index + Math.random()) / RUBBLE) * 2 * Math.PI;
    const rim = { x: spot.x + 34 * Math.cos(angle), y: spot.y + 30 * Math.sin(angle) };
    const stone = effects.sprite('rubble', rim, 0, MARKS);
    const drop = (share: number): void => {
      const { x, y } = between(rim, { x: spot.x, y: spot.y + 12 }, share ** 2);
      stone.setPosition(x, y - 12 * thereAndBack(share)).setRotation(angle + 4 * share);
      stone.setScale(ART_SCALE * 1.2 * (1 - share ** 2));
    };
    effects.run(380 * pace, drop, 20 * index * pace);
  }
}

function raiseFocus({ effects, pace }: FloorSet, spot: Point, focus: number): void {
  const gems = Math.min(focus, MOST_GEMS);
  for (let index = 0; index < gems; index++) {
    const gem = effects.sprite('focus', { ...spot, x: spot.x + 0.3 * CELL * (index - (gems - 1) / 2) }, 0, MARKS);
    const rise = (share: number): void => {
      gem.setY(spot.y - 0.7 * CELL * easeOut(share)).setAlpha(Math.min(1, 4 * (1 - share)));
      gem.setScale(0.95 * easeOutBack(Math.min(1, share * 3)));
    };
    effects.run(620 * pace, rise, (140 + 60 * index) * pace);
  }
  effects.burst(spot, 'blue', 62, { count: 8, duration: 480 * pace, delay: 140 * pace });
}

/** Gems spill from a sentry, and fly to the hero one by one. */
function yieldFocus({ view, effects, pace }: FloorSet, spot: Point, focus: number): void {
  const to = heroSpot(view);
  const gems = Math.min(focus, MOST_GEMS);
  for (let index = 0; index < gems; index++) {
    const angle = Math.PI * ((index + 0.5) / gems - 1);
    const spilt = { x: spot.x + 0.6 * CELL * Math.cos(angle), y: spot.y + 0.6 * CELL * Math.sin(angle) };
    const gem = effects.sprite('focus', spot, 0, MARKS);
    const fly = (share: number): void => {
      const out = Math.min(1, share * 2.5);
      const { x, y } = between(between(spot, spilt, easeOut(out)), to, Math.max(0, share * 2 - 1) ** 2);
      gem.setPosition(x, y).setScale(share < 1 ? 0.9 * easeOutBack(out) : 0);
    };
    effects.run(760 * pace, fly, 50 * index * pace);
  }
  effects.burst(spot, 'blue', 100, { duration: 500 * pace });
  effects.burst(to, 'blue', 70, { duration: 480 * pace, delay: 760 * pace });
}

/** Gems steal from the hero to a monster, one after another. */
function payFocus({ view, effects, pace }: FloorSet, spot: Point, focus: number): void {
  const from = heroSpot(view);
  for (let index = 0; index < Math.min(focus, MOST_GEMS); index++) {
    const gem = effects.sprite('focus', from, 0, MARKS);
    const steal = (share: number): void => {
      const { x, y } = between(from, spot, easeInOut(share));
      gem.setPosition(x, y - 0.3 * CELL * thereAndBack(share)).setScale(0.9 * thereAndBack(share));
    };
    effects.run(380 * pace, steal, 40 * index * pace);
  }
  effects.burst(spot, 'blue', 80, { duration: 480 * pace, delay: 300 * pace });
}

function heroSpot(view: View): Point {
  const { x, y } = spotOf(view, heroOnTurn(view).at);
  return { x: x + HERO_CORNER.x, y: y + HERO_CORNER.y };
}

/** A sentry's gem breaks, and the prize rises from it if the hero can take any. */
function yieldPrize({ effects, pace }: FloorSet, spot: Point, { kind, amount }: Prize): void {
  effects.burst(spot, 'blue', 100, { duration: 500 * pace });
  if (amount > 0) effects.showPrize(kind, spot, 0.7, 900 * pace);
}

function jolt(set: FloorSet, spot: Point): void {
  const { effects, camera, pace } = set;
  flash(set, spot, 'hurt', 700);
  effects.burst(spot, 'red', 90, { duration: 480 * pace });
  effects.run(320 * pace, (share) => {
    const force = 9 * (1 - share) ** 2;
    camera.aim({ x: force * Math.sin(share * 30), y: 0.5 * force * Math.cos(share * 23) });
  });
}

/** An arrow strikes, and the Wumpus rears up and drops. */
function slay({ view, effects, pace }: FloorSet, spot: Point): void {
  const from = spotOf(view, heroOnTurn(view).at);
  const arrow = effects.sprite('arrow', from, 0.6).setRotation(Math.atan2(spot.y - from.y, spot.x - from.x));
  effects.run(140 * pace, (share) => {
    const { x, y } = between(from, spot, share);
    arrow.setPosition(x, y).setVisible(share < 1);
  });
  const jaws = effects.sprite('jaws', spot, 0);
  effects.run(900 * pace, (share) => {
    const drop = easeInOut(Math.max(0, share * 2 - 1));
    jaws.setScale(0.62 * easeOutBack(Math.min(1, share * 4)) * (1 - 0.6 * drop)).setAlpha(1 - drop);
    jaws.setRotation(0.12 * Math.sin(share * 34) * (1 - drop) + drop);
  });
  effects.burst(spot, 'green', 150, { count: 30, duration: 700 * pace, delay: 140 * pace });
}

/** Light runs over the whole floor. */
function flourish(set: FloorSet): number {
  const { view, effects, pace } = set;
  const { at } = heroOnTurn(view);
  for (const room of roomsOf(view)) {
    const [spot, delay] = [spotOf(view, room), 200 + 1.5 * ringDelay(view, at, room)];
    flash(set, spot, 'flash', 480, delay);
    if (view.known[room] & PIT)
      effects.burst(spot, 'gold', 70, { count: 6, duration: 480 * pace, delay: delay * pace });
  }
  return 1150 * pace;
}
