import { signal } from '@preact/signals';
import type { BattleActionType } from '../../core/rules/actions.ts';
import type { Round } from '../../core/rules/round.ts';
import type { Clock } from './clock.ts';
import type { Point } from './display.ts';

/** The milliseconds that a player needs to notice a change. */
export const GLANCE = 350;
/** The same press again within this many milliseconds belongs to a run, which was all chosen at its start. */
const PAUSE = 1000;
/** Presses this close together, in CSS pixels, are aimed at the same thing. */
const SAME_SPOT = 32;

/** What the screen shows, as far as it bears on what a press means. */
export interface Picture {
  /** The game, or else the menu or Settings. */
  readonly place: unknown;
  /** Changes with the screen, the player on turn and each ride with the bats. */
  readonly scene: string;
  /** Changes when a dialog opens or closes, a potion goes, or a card is lost. */
  readonly controls: string;
  /** Changes with each new clue and each long walk. */
  readonly news: string;
  readonly room: number;
  readonly rounds: Partial<Record<BattleActionType, Round | null>>;
}

/** A key or a button by its name, or a place on the screen. */
type Source = string | (Point & { readonly finger: boolean });

interface Press {
  readonly source: Source;
  readonly time: number;
  readonly repeats: boolean;
  /** What was shown when the player chose it. */
  readonly basis: Picture;
  /** What a repeat of it would rest on: the picture that it acted on, or its own basis if it was held back. */
  outcome: Picture;
  double: boolean;
}

/**
 * The one rule for input: a press acts only on what the player has been shown. It rests on the picture of a glance ago,
 * and a repeated press on the picture that the last one acted on. It is held back only if what it would do has changed
 * since, so a safe step or an unchanged card is never slowed.
 */
export class Attention {
  /** A new scene has been up for less than a glance. */
  readonly arriving = signal(false);
  readonly #clock: Clock;
  /** Oldest first. The first is at least a glance old. */
  #pictures: { readonly picture: Picture; readonly since: number }[] = [];
  #press: Press | null = null;
  #stopWaiting: (() => void) | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  show(picture: Picture): void {
    const last = this.#pictures.at(-1)?.picture;
    // The player asked for a new place, so it is no surprise.
    const isNewPlace = last?.place !== picture.place;
    if (isNewPlace) this.#pictures = [];
    this.#pictures.push({ picture, since: this.#clock.now() });
    this.#seen();
    if (!isNewPlace && last?.scene === picture.scene) return;
    this.#stopWaiting?.();
    this.arriving.value = !isNewPlace;
    if (isNewPlace) return;
    this.#stopWaiting = this.#clock.after(GLANCE, () => {
      this.arriving.value = false;
    });
  }

  /** Call for every press, before it is acted on. */
  press(source: Source): void {
    const [last, time] = [this.#press, this.#clock.now()];
    const repeats = last !== null && time - last.time < PAUSE && isSame(last.source, source);
    const double = repeats && typeof source !== 'string' && !last.double && time - last.time < GLANCE;
    this.#press = { source, time, repeats, double, basis: repeats ? last.outcome : this.#seen(), outcome: this.#shown };
  }

  /** The system counts this press as the second of a double click, by the player's own setting. */
  countAsDouble(): void {
    if (this.#press?.repeats) this.#press.double = true;
  }

  /** A mouse that moves away shows that the player is looking. */
  pointAt(point: Point): void {
    const source = this.#press?.source;
    if (typeof source === 'object' && !isSame(source, { ...point, finger: false })) this.#press = null;
  }

  /** In milliseconds. */
  get sincePress(): number {
    return this.#clock.now() - (this.#press?.time ?? -Infinity);
  }

  /** Whether the latest press came from this key, and lately. */
  isPressing(key: string): boolean {
    return this.#press?.source === key && this.#clock.now() - this.#press.time < PAUSE;
  }

  /** The second half of a double click or tap. A thumb on the direction pad means every tap, so `steering` exempts it. */
  isDouble(steering = false): boolean {
    const press = this.#press;
    if (!press?.double || (steering && typeof press.source === 'object' && press.source.finger)) return false;
    press.outcome = press.basis;
    return true;
  }

  /** Whether the press was meant for this screen, this player and these controls. */
  knowsScene(): boolean {
    const [now, seen, press] = [this.#shown, this.#seen(), this.#press];
    const isAsChosen = ({ place, scene, controls }: Picture): boolean =>
      place === now.place && scene === now.scene && controls === now.controls;
    return this.#judge(seen.scene === now.scene && (!press?.repeats || isAsChosen(press.basis)));
  }

  /** For a step into a room that is not shown as safe. */
  knowsRoom(): boolean {
    const [now, seen, press] = [this.#shown, this.#seen(), this.#press];
    const overshoots = press?.repeats && (press.basis.news !== now.news || seen.room !== now.room);
    return this.#judge(seen.news === now.news && !overshoots);
  }

  /** Whether the card does as well as it said a glance ago. */
  knowsCard(action: BattleActionType): boolean {
    const [now, seen] = [this.#shown.rounds[action], this.#seen().rounds[action]];
    // Turning to Guard answers a blow that the foe's pattern foretold.
    if (!now || !seen || (action === 'guard' && !this.#press?.repeats)) return true;
    return this.#judge(now.take <= seen.take && (now.deal >= seen.deal || now.battle.foeHealth === 0));
  }

  get #shown(): Picture {
    return this.#pictures[this.#pictures.length - 1].picture;
  }

  #seen(): Picture {
    const then = this.#clock.now() - GLANCE;
    while (this.#pictures.length > 1 && this.#pictures[1].since <= then) this.#pictures.shift();
    return this.#pictures[0].picture;
  }

  #judge(known: boolean): boolean {
    if (this.#press) this.#press.outcome = known ? this.#shown : this.#press.basis;
    return known;
  }
}

function isSame(a: Source, b: Source): boolean {
  return typeof a === 'string' || typeof b === 'string' ? a === b : Math.hypot(a.x - b.x, a.y - b.y) < SAME_SPOT;
}
