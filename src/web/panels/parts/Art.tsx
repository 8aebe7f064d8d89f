import type { JSX } from 'preact';
import atlas from '../../../../assets/baked/sprites.json';
import { artUrl } from '../../art.ts';

const FRAMES: Record<string, { frame: { x: number; y: number; w: number; h: number } } | undefined> = atlas.frames;

/** A frame of the sprite atlas, as wide as the style sheet makes it. It is decoration: words stand beside it. */
export function Sprite({ frame, class: extra = '' }: { frame: string; class?: string }): JSX.Element | null {
  const found = FRAMES[frame];
  if (!found) return null;
  const { x, y, w, h } = found.frame;
  const { size } = atlas.meta;
  const style = {
    aspectRatio: `${w} / ${h}`,
    backgroundSize: `${(100 * size.w) / w}% ${(100 * size.h) / h}%`,
    backgroundPosition: `${(100 * x) / (size.w - w)}% ${(100 * y) / (size.h - h)}%`,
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
