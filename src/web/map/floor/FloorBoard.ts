import { chartedRooms, isFoothold, roomsOf } from '../../../core/view/floor.ts';
import { type FloorView, foeAt, heroOnTurn } from '../../../core/view/view.ts';
import type { Match } from '../../../play/match.ts';
import type { StageScene } from '../../stage/StageScene.ts';
import { inHighContrast } from './contrast.ts';
import { floorPieces, isCramped, withoutDetails } from './floorPieces.ts';
import { GOING } from './motions.ts';
import { type Change, PieceSprites } from './PieceSprites.ts';
import type { Piece } from './pieces.ts';
import { cascadeDelays, ringDelay, rippleDelays } from './waves.ts';

interface Picture {
  readonly floor: FloorView;
  readonly pieces: readonly Piece[];
  readonly open: ReadonlySet<number>;
  readonly charted: readonly number[];
}

const LEAVING_TIME = 240;

/** Kept across a battle, so that the board can show what the battle changed. */
const lastSeen = new WeakMap<Match, Picture>();

/** A monster that could have left by itself falls instead, and gives up its charm. */
function whenBeaten({ motion, layer }: Piece): Piece['motion'] {
  if (motion === 'slink' && layer === 'badges') return 'claim';
  return motion === 'flee' || motion === 'slink' ? 'fall' : motion;
}

/** A floor in play. It animates whatever differs from the picture before, so it needs no events. */
export class FloorBoard {
  readonly #scene: StageScene;
  readonly #match: Match;
  readonly #floor: FloorView;
  readonly #sprites: PieceSprites;

  constructor(scene: StageScene, match: Match, floor: FloorView) {
    this.#scene = scene;
    this.#match = match;
    this.#floor = floor;
    this.#sprites = new PieceSprites(scene);
    this.#sprites.show(this.pieces);
  }

  get pieces(): readonly Piece[] {
    return this.#before()?.pieces ?? [];
  }

  /** Shows the floor as it is now. */
  refresh(): void {
    const { view } = this.#match;
    const before = this.#before();
    const open = new Set(roomsOf(view).filter((room) => isFoothold(view, room)));
    const charted = chartedRooms(view);
    const all = floorPieces(this.#match, this.#floor);
    const usual = isCramped(this.#scene.display.viewport.peek()) ? withoutDetails(all) : all;
    const pieces = this.#scene.session.preferences.value.highContrast ? inHighContrast(usual) : usual;
    lastSeen.set(this.#match, { floor: this.#floor, pieces, open, charted });
    if (!before) {
      this.#sprites.show(
        pieces,
        this.#change((room) => ringDelay(view, heroOnTurn(view).at, room)),
      );
      return;
    }
    const opened = [...open].filter((room) => !before.open.has(room));
    const delays = rippleDelays(view, opened, (room) => before.open.has(room));
    const falls = cascadeDelays(charted.filter((room) => !before.charted.includes(room)));
    const { at } = heroOnTurn(view);
    if (!foeAt(view, at)) this.#sprites.recast((piece) => (piece.room === at ? whenBeaten(piece) : piece.motion));
    this.#sprites.show(
      pieces,
      this.#change((room) => falls.get(room) ?? delays.get(room) ?? 0),
    );
  }

  /** The floor goes dark from its far side to the stairs. Gives the time that this takes. */
  leave(pace: number): number {
    const before = this.#before();
    const stairs = this.#floor.things.find(({ kind }) => kind === 'stairs')?.room ?? this.#floor.start;
    const well = before?.pieces.find(({ room }) => room === stairs);
    if (!before || !well) return 0;
    const reach = new Map(before.pieces.map(({ room, x, y }) => [room, Math.hypot(x - well.x, y - well.y)]));
    const farthest = Math.max(...reach.values());
    this.#sprites.recast(() => 'pop');
    this.#sprites.show([], { pace, delayOf: (room) => LEAVING_TIME * (1 - (reach.get(room) ?? 0) / farthest) });
    return (LEAVING_TIME + GOING.pop.time) * pace;
  }

  #before(): Picture | undefined {
    const picture = lastSeen.get(this.#match);
    return picture?.floor === this.#floor ? picture : undefined;
  }

  #change(delayOf: Change['delayOf']): Change {
    const { session, display } = this.#scene;
    const { pace } = session.preferences;
    const isRedrawn = (room: number): boolean => Boolean(foeAt(this.#match.view, room));
    return display.prefersStillness() ? { pace, onlyFades: true } : { pace, delayOf, isRedrawn };
  }
}
