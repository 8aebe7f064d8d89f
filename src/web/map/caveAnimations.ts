import type Phaser from 'phaser';
import type { EventOf, GameEvent } from '../../core/rules/events.ts';
import type { View } from '../../core/view/view.ts';
import { between, type Effects, easeInOut, easeOut, easeOutBack, thereAndBack } from '../stage/effects.ts';
import type { Point } from '../state/display.ts';
import type { CaveMap } from './CaveMap.ts';
import { ART_SCALE, pointsAlong, spotOf } from './layout.ts';

export interface CaveSet {
  readonly view: View;
  readonly map: CaveMap;
  readonly effects: Effects;
  /** Of the hero whom the event is about. */
  readonly token: Phaser.GameObjects.Image;
}

const STEP_TIME = 140;
const ARROW_TIME = 70;
/** However long the way. */
const LONGEST_WALK = 380;
const LONGEST_FLIGHT = 1000;

/** Starts an event's animation on the map, and gives the time until the next event may follow. */
export function animateInCave(set: CaveSet, event: GameEvent, pace: number): number {
  const { map, effects, token } = set;
  const here = { x: token.x, y: token.y };
  switch (event.type) {
    case 'moved':
      return walk(set, event, pace);
    case 'sensed':
      map.refresh(true);
      return 0;
    case 'ducked':
      return duck(set, here);
    case 'carried':
      return ride(set, here, spotOf(set.view, event.to, here));
    case 'fell':
      map.refresh(true);
      effects.run(750, (share) => token.setScale(ART_SCALE * (1 - share ** 2)).setRotation(7 * share ** 2), 120);
      return 950;
    case 'eaten':
      return devour(set, here);
    case 'shot':
      return shoot(set, event, here);
    case 'met':
      effects.burst(here, 'red', 80);
      effects.run(380, (share) => token.setX(here.x - 30 * easeOut(share)));
      return 480;
    case 'gained':
      effects.showPrize(event.prize.kind, here, 0.7, 900);
      return 900;
    case 'drank':
      effects.burst(here, 'green', 70);
      return 450;
    case 'turn':
      return 200 * pace;
    case 'ended':
      return 350;
    default:
      return 0;
  }
}

function along(points: readonly Point[], share: number): Point & { heading: number } {
  const position = share * (points.length - 1);
  const index = Math.min(points.length - 2, Math.floor(position));
  const [from, to] = [points[index], points[index + 1]];
  return { ...between(from, to, position - index), heading: Math.atan2(to.y - from.y, to.x - from.x) };
}

function walk({ view, effects, token }: CaveSet, event: EventOf<'moved'>, pace: number): number {
  const points = pointsAlong(view, event, token);
  const duration = Math.max(1, Math.min(LONGEST_WALK, STEP_TIME * event.steps.length) * pace);
  effects.run(duration, (share) => {
    const { x, y } = along(points, share);
    token.setScale(ART_SCALE).setPosition(x, y - 5 * Math.abs(thereAndBack(share * event.steps.length)));
  });
  return duration;
}

function flap(bat: Phaser.GameObjects.Image, size: number, beat: number): void {
  bat.setScale(size, size * (0.8 + 0.3 * Math.sin(beat)));
}

function duck({ effects, token }: CaveSet, here: Point): number {
  for (const [index, lane] of [-26, 4, -8].entries()) {
    const bat = effects.sprite('bat', here, 0);
    const swoop = (share: number): void => {
      bat.setPosition(here.x + (share - 0.5) * 320, here.y + lane - 90 + 80 * thereAndBack(share));
      flap(bat, 0.55 * Math.min(1, 3 * thereAndBack(share)), share * 24);
    };
    effects.run(420, swoop, index * 70);
  }
  effects.run(520, (share) => token.setScale(ART_SCALE, ART_SCALE * (1 - 0.35 * thereAndBack(share))));
  return 580;
}

function ride({ effects, token }: CaveSet, from: Point, to: Point): number {
  const bat = effects.sprite('bat', from, 0);
  effects.run(900, (share) => {
    const { x, y } = between(from, to, easeInOut(Math.max(0, (share - 0.2) / 0.8)));
    const lift = thereAndBack(share);
    token.setPosition(x, y - 60 * lift).setScale(ART_SCALE * (1 + 0.35 * lift));
    flap(bat.setPosition(x, y - 60 * lift - 44), 0.95 * Math.min(1, 4 * lift), share * 44);
  });
  effects.burst(from, 'violet', 80);
  return 920;
}

function devour({ map, effects, token }: CaveSet, here: Point): number {
  map.refresh(true);
  const jaws = effects.sprite('jaws', here, 0).setDepth(token.depth - 0.5);
  effects.run(850, (share) => {
    const bite = Math.max(0, Math.min(1, (share - 0.5) * 7));
    const size = 0.94 * easeOutBack(Math.min(1, share * 2.6));
    jaws.setScale(size * (1 + 0.12 * bite), size * (1 - 0.3 * thereAndBack(bite)));
    token.setScale(ART_SCALE * (1 - bite));
  });
  effects.burst(here, 'red', 110, { delay: 480 });
  return 1150;
}

function shoot({ view, effects }: CaveSet, event: EventOf<'shot'>, here: Point): number {
  const points = pointsAlong(view, event, here);
  const duration = Math.min(LONGEST_FLIGHT, 90 + ARROW_TIME * event.steps.length);
  const arrow = effects.sprite('arrow', here, 0.6);
  effects.run(duration, (share) => {
    const { x, y, heading } = along(points, share);
    arrow
      .setPosition(x, y)
      .setRotation(heading)
      .setVisible(share < 1);
  });
  const end = points[points.length - 1];
  effects.burst(end, event.hit ? 'green' : 'grey', event.hit ? 150 : 40, {
    count: event.hit ? 30 : 7,
    delay: duration,
  });
  return duration + (event.hit ? 650 : 300);
}
