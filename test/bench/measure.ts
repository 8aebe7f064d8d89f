export interface Row {
  readonly measure: string;
  readonly ours: number;
  readonly baseline?: number;
  readonly unit: string;
  /** The highest ratio allowed, or with no baseline the highest figure. Rows without one are for information. */
  readonly target?: number;
}

/** New for each run, so that nothing can be tuned to it. `SEED=x npm run bench` repeats a run. */
export const SEED = process.env.SEED ?? Math.random().toString(36).slice(2, 8);

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function time(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Medians of both sides, measured in turn so that both meet the same noise. */
export async function compare(
  rounds: number,
  ours: (round: number) => number | Promise<number>,
  baseline: (round: number) => number | Promise<number>,
): Promise<{ ours: number; baseline: number }> {
  const pairs: [number, number][] = [];
  for (let round = 0; round < rounds; round++) pairs.push([await ours(round), await baseline(round)]);
  return { ours: median(pairs.map(([first]) => first)), baseline: median(pairs.map(([, second]) => second)) };
}

export function figure(value: number): string {
  return String(value >= 100 ? Math.round(value) : Number(value.toPrecision(value >= 1 ? 3 : 2)));
}

export function isMissed({ ours, baseline = 1, target = Infinity }: Row): boolean {
  return !(ours / baseline <= target);
}

export function printRow(row: Row): void {
  const { measure, ours, baseline, unit, target } = row;
  const versus = baseline === undefined ? ['', ''] : [`${figure(baseline)} ${unit}`, `${figure(ours / baseline)}×`];
  const limit = target === undefined ? '' : `≤ ${target}${baseline === undefined ? ` ${unit}` : '×'}`;
  console.log(
    `| ${[measure, `${figure(ours)} ${unit}`, ...versus, limit + (isMissed(row) ? ' MISSED' : '')].join(' | ')} |`,
  );
}
