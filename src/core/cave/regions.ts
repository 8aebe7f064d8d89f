// The cells joined so far, kept in `parents` as trees in which a root is its own parent.

/** Gives 1 if the cells were joined already. The earlier root is kept, as it has mostly had longer to grow. */
export function join(parents: Int32Array, first: number, second: number): number {
  const a = rootOf(parents, first);
  const b = rootOf(parents, second);
  const earlier = b + ((a - b) & ((a - b) >> 31));
  parents[a + b - earlier] = earlier;
  parents[first] = earlier;
  parents[second] = earlier;
  return Number(a === b);
}

function rootOf(parents: Int32Array, cell: number): number {
  let root = parents[parents[cell]];
  while (parents[root] !== root) {
    parents[root] = parents[parents[root]];
    root = parents[root];
  }
  return root;
}
