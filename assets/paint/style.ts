import type { Painter, Pen } from './pen.ts';

export interface Style {
  /** The outline's width in pixels, so that every part of a picture is inked alike at whatever scale it is placed. */
  ink: number;
  /** -1 for a key light on the left, 1 on the right. The rim light comes from the other side. */
  side: number;
  key: string;
  rim: string;
}

const SPRITE_STYLE: Style = { ink: 2.4, side: -1, key: '#ffe9b8', rim: '#7fc4e8' };
const styles = new WeakMap<Pen, Style>();

export function styleOf(pen: Pen): Style {
  return styles.get(pen) ?? SPRITE_STYLE;
}

export function styled(style: Partial<Style>, painter: Painter): Painter {
  return (pen) => {
    const before = styleOf(pen);
    styles.set(pen, { ...before, ...style });
    painter(pen);
    styles.set(pen, before);
  };
}

/** The ink around small details, in the pen's current units. */
export function fineInk(pen: Pen): number {
  const { a, b } = pen.getTransform();
  return (styleOf(pen).ink * 0.6) / Math.hypot(a, b);
}
