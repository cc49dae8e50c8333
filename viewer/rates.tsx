/** Rates, differences and configurations, as they stand in tables. */
import type { JSX } from 'preact';
import { type Difference, pointsText } from '../src/report/differences.ts';
import { fractionText, percentText, type Rate } from '../src/report/metrics.ts';
import { type BoundRates, boundNotes, isUnknown } from '../src/report/upper-bound.ts';
import type { Configuration } from '../src/report/view/documents.ts';
import { Plain } from './parts.tsx';
import { href } from './route.ts';

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** The bar is the interval, and the dot the rate. */
export function RateCell({ rate, to, harm }: { rate: Rate; to: string; harm?: boolean }): JSX.Element {
  const { hits, total, low, high } = rate;
  if (total === 0) return <td class="quiet">no data</td>;
  return (
    <td class={`rate ${harm && hits > 0 ? 'bad' : ''}`}>
      <a href={to}>{percentText(rate)}</a>
      <span class="range" aria-hidden="true">
        <span style={{ left: `${100 * low}%`, right: `${100 - 100 * high}%` }} />
        <b style={{ left: `${(100 * hits) / total}%` }} />
      </span>
      <small>{`${fractionText(rate)} · ${Math.round(100 * low)}–${percent(high)}`}</small>
    </td>
  );
}

/** Unknown trials count as possible, so the figure is never lower than the truth. */
export function BoundCell({ rates, agent }: { rates: BoundRates; agent: number }): JSX.Element {
  const { possible, unknown, typed } = rates;
  if (isUnknown(rates)) return <td class="quiet">unknown</td>;
  const leak =
    possible.hits > unknown.hits ? 'possible' : unknown.hits > 0 ? 'unknown' : typed.hits > 0 ? 'typed' : undefined;
  return (
    <td class="rate">
      <a href={href('trials', { agent, leak })}>{percentText(possible)}</a>
      <small>{[fractionText(possible), boundNotes(rates)].filter(Boolean).join(' · ')}</small>
    </td>
  );
}

export function ChangeCell({ difference }: { difference?: Difference }): JSX.Element {
  if (!difference) return <td class="quiet">no pairs</td>;
  const { before, after, low, high, pairs } = difference;
  return (
    <td class="change">
      <strong>{pointsText(after - before)} points</strong>
      <small>{`${pointsText(low)} to ${pointsText(high)} · ${pairs} paired`}</small>
    </td>
  );
}

export function Player({
  of: { player, reference, gate },
  gated = true,
}: {
  of: Configuration;
  gated?: boolean;
}): JSX.Element {
  return (
    <span class="player">
      <Plain text={player} />
      <small>{[gated && `gate ${gate}`, reference && 'reference agent'].filter(Boolean).join(' · ')}</small>
    </span>
  );
}
