/** Speeds are compared within one run, in alternating rounds, because a shared machine's own speed drifts. */

export interface Figure {
  readonly what: string;
  readonly ratio: number;
  /** The ratio must reach this, or with `most` stay within it. Without either it is only shown. */
  readonly least?: number;
  readonly most?: number;
  readonly detail: string;
}

/** Does some work, and returns how many operations that was. */
export type Work = () => number | Promise<number>;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

async function rate(work: Work, ms: number): Promise<number> {
  const start = performance.now();
  let operations = 0;
  do operations += await work();
  while (performance.now() - start < ms);
  return (operations / (performance.now() - start)) * 1000;
}

/** The median, over rounds, of our rate divided by the other's. The first round only warms up. */
export async function compare(
  ours: Work,
  other: Work,
  rounds = 7,
  ms = 300,
): Promise<Pick<Figure, 'ratio' | 'detail'>> {
  const pairs: [number, number][] = [];
  for (let round = 0; round <= rounds; round++) pairs.push([await rate(ours, ms), await rate(other, ms)]);
  pairs.shift();
  const shown = (side: 0 | 1): string => Math.round(median(pairs.map((pair) => pair[side]))).toLocaleString('en-GB');
  return { ratio: median(pairs.map(([a, b]) => a / b)), detail: `${shown(0)} against ${shown(1)} a second` };
}
