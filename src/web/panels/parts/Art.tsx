import type { JSX } from 'preact';
import sprites from '../../../../assets/baked/sprites.json';
import { artUrl } from '../../art.ts';

export interface Atlas {
  readonly frames: Record<string, { frame: { x: number; y: number; w: number; h: number } } | undefined>;
  readonly meta: { readonly image: string; readonly size: { readonly w: number; readonly h: number } };
}

interface SpriteProps {
  readonly frame: string;
  readonly class?: string;
  /** Without it, the sprites that every game shares. */
  readonly atlas?: Atlas;
}

/** A frame of an atlas, as wide as the style sheet makes it. It is decoration: words stand beside it. */
export function Sprite({ frame, class: extra = '', atlas = sprites }: SpriteProps): JSX.Element | null {
  const found = atlas.frames[frame];
  if (!found) return null;
  const { x, y, w, h } = found.frame;
  const { size, image } = atlas.meta;
  const style = {
    aspectRatio: `${w} / ${h}`,
    backgroundImage: `url("${artUrl(image)}")`,
    backgroundSize: `${(100 * size.w) / w}% ${(100 * size.h) / h}%`,
    backgroundPosition: `${(100 * x) / (size.w - w)}% ${(100 * y) / (size.h - h)}%`,
    forcedColorAdjust: 'none',
  };
  return <span class={`sprite ${extra}`} style={style} />;
}

export function Icon({ name }: { name: string }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} aria-hidden="true">
      <use href={`${artUrl('icons.svg')}#${name}`} />
    </svg>
  );
}
