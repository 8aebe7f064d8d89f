// A field holds one number for each pixel of a picture, row by row.
export type Field = Float32Array;

const FAR = 1e4;
const CHAMFER_STEPS = [
  [-1, 0],
  [0, -1],
  [-1, -1],
  [1, -1],
  [-2, -1],
  [2, -1],
  [-1, -2],
  [1, -2],
];

/** Two box blurs each way. Every pass transposes, so one loop serves rows and columns. */
export function blur(field: Field, width: number, radius: number): Field {
  const reach = Math.max(1, Math.round(radius));
  let source = field;
  let columns = width;
  for (let pass = 0; pass < 4; pass++) {
    const rows = field.length / columns;
    const target = new Float32Array(field.length);
    for (let y = 0; y < rows; y++) {
      let sum = 0;
      for (let x = -reach; x < columns; x++) {
        if (x + reach < columns) sum += source[y * columns + x + reach];
        if (x > reach) sum -= source[y * columns + x - reach - 1];
        if (x >= 0) target[x * rows + y] = sum / (2 * reach + 1);
      }
    }
    source = target;
    columns = rows;
  }
  return source;
}

/** How far each pixel lies inside a mask; a partly covered pixel counts in part, which keeps outlines smooth. */
export function depthInside(mask: Field, width: number): Field {
  const depth = mask.map((cover) => (cover > 0.98 ? FAR : cover));
  const offsets = CHAMFER_STEPS.map(([dx, dy]) => dx + dy * width);
  const lengths = CHAMFER_STEPS.map(([dx, dy]) => Math.hypot(dx, dy));
  const border = 2 * width + 2;
  for (const direction of [1, -1]) {
    for (let count = border; count < depth.length; count++) {
      const at = direction > 0 ? count : depth.length - 1 - count;
      if (depth[at] <= 1) continue;
      for (let step = 0; step < offsets.length; step++) {
        depth[at] = Math.min(depth[at], depth[at + direction * offsets[step]] + lengths[step]);
      }
    }
  }
  return depth;
}

/** Marks with 1 the pixels that `start` reaches through pixels that pass the test. */
export function region(field: Field, width: number, start: number, passes: (value: number) => boolean): Uint8Array {
  const reached = new Uint8Array(field.length);
  const pending = [start];
  for (let at = pending.pop(); at !== undefined; at = pending.pop()) {
    if (at < 0 || at >= field.length || reached[at] || !passes(field[at])) continue;
    reached[at] = 1;
    pending.push(at + 1, at - 1, at + width, at - width);
  }
  return reached;
}
