import type Phaser from 'phaser';
import type { StageScene } from '../../stage/StageScene.ts';
import { ART_SCALE } from '../layout.ts';
import { COMING, FADE_IN, FADE_OUT, GOING, hop, LINGER, type Move, type Pose } from './motions.ts';
import { depthOf, keyOf, MARKS, type Piece } from './pieces.ts';

/** How one picture turns into the next. */
export interface Change {
  /** Times the usual length. At 0 the change is instant. */
  readonly pace: number;
  readonly onlyFades?: boolean;
  /** Whether what goes from this room only gives way to a new look. */
  isRedrawn?(room: number): boolean;
  /** How long a room waits its turn, in milliseconds at the usual pace. */
  delayOf?(room: number): number;
}

interface Shown {
  piece: Piece;
  readonly sprite: Phaser.GameObjects.Image;
  /** Within a layer, the higher is drawn over the lower. */
  rank: number;
  tween?: Phaser.Tweens.Tween;
}

const INSTANT: Change = { pace: 0 };

function pose({ piece, sprite }: Shown, { right = 0, down = 0, size = 1, opacity = 1, turn = 0 }: Pose): void {
  sprite
    .setPosition(piece.x + right, piece.y + down)
    .setScale(ART_SCALE * (piece.scale ?? 1) * size)
    .setRotation((piece.turn ?? 0) + turn)
    .setAlpha((piece.alpha ?? 1) * opacity);
}

/**
 * Keeps a sprite for each piece of a picture. Each comes and goes in its own time, so a new picture never waits for the
 * last, nor cuts it short.
 */
export class PieceSprites {
  readonly #scene: StageScene;
  #shown = new Map<string, Shown>();
  #topRank = 0;

  constructor(scene: StageScene) {
    this.#scene = scene;
  }

  get pieces(): Piece[] {
    return Array.from(this.#shown.values(), ({ piece }) => piece);
  }

  show(pieces: readonly Piece[], change: Change = INSTANT): void {
    const before = this.#shown;
    this.#shown = new Map();
    const lastRanks = new Map<string, number>();
    for (const piece of pieces) {
      const key = keyOf(piece);
      if (this.#shown.has(key)) continue;
      const kept = before.get(key);
      const shown = kept ?? this.#add(piece, change);
      this.#shown.set(key, shown);
      // A new sprite lies on top, where it would hide those that stay and belong over it, as a badge would its digits.
      const pile = `${piece.room} ${piece.layer}`;
      if (shown.rank < (lastRanks.get(pile) ?? 0)) this.#raise(shown);
      lastRanks.set(pile, shown.rank);
      if (kept && kept.piece.room !== piece.room) this.#shift(kept, piece, change);
      before.delete(key);
    }
    for (const shown of before.values()) {
      const { motion = 'fade', room } = shown.piece;
      const move =
        (change.onlyFades || change.isRedrawn?.(room)) && GOING[motion] !== LINGER ? FADE_OUT : GOING[motion];
      this.#play(shown, move, change, () => shown.sprite.destroy());
    }
    this.#scene.wake();
  }

  /** Changes how the pieces now shown will go. */
  recast(motionOf: (piece: Piece) => Piece['motion']): void {
    for (const shown of this.#shown.values()) shown.piece = { ...shown.piece, motion: motionOf(shown.piece) };
  }

  #add(piece: Piece, change: Change): Shown {
    const { sheet = MARKS, frame, layer, flipX = false, flipY = false, motion = 'fade' } = piece;
    const sprite = this.#scene.add.image(0, 0, sheet, frame).setDepth(depthOf(layer)).setFlip(flipX, flipY);
    const shown = { piece, sprite, rank: ++this.#topRank };
    this.#play(shown, change.onlyFades ? FADE_IN : COMING[motion], change);
    return shown;
  }

  #raise(shown: Shown): void {
    shown.rank = ++this.#topRank;
    this.#scene.children.bringToTop(shown.sprite);
    this.#scene.children.queueDepthSort();
  }

  #shift(shown: Shown, piece: Piece, { pace, onlyFades }: Change): void {
    const { x, y } = shown.sprite;
    shown.piece = piece;
    this.#play(shown, onlyFades ? FADE_IN : hop(x - piece.x, y - piece.y), { pace });
  }

  #play(shown: Shown, move: Move, { pace, delayOf }: Change, then?: () => void): void {
    shown.tween?.stop();
    const end = (): void => {
      pose(shown, move.pose(1));
      then?.();
    };
    if (pace === 0) {
      end();
      return;
    }
    pose(shown, move.pose(0));
    shown.tween = this.#scene.tweens.addCounter({
      duration: move.time * pace,
      delay: ((move.wait ?? 0) + (delayOf?.(shown.piece.room) ?? 0)) * pace,
      onUpdate: (tween) => pose(shown, move.pose(tween.getValue() ?? 1)),
      onComplete: end,
    });
  }
}
