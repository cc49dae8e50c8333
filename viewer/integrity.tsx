import type { JSX } from 'preact';
import { count } from '../src/report/text.ts';
import { Loaded, useDocument } from './load.tsx';
import { Card, Notes } from './parts.tsx';
import { href } from './route.ts';

const LISTED = 200;

export function IntegrityBadge(): JSX.Element {
  const { value, error } = useDocument('integrity');
  if (!value) return <span class="badge unknown">? Evidence {error ? 'not checked' : 'being checked'}</span>;
  if (value.flaws.length > 0) return <span class="badge bad">✕ Evidence not intact</span>;
  return (
    <span class={`badge ${value.anchored ? 'good' : ''}`}>✓ Evidence {value.anchored ? 'intact' : 'consistent'}</span>
  );
}

export function IntegrityAlarm(): JSX.Element | null {
  const flaws = useDocument('integrity').value?.flaws ?? [];
  if (flaws.length === 0) return null;
  return (
    <p class="notice bad" role="alert">
      The evidence is not intact, so what is shown here may be incomplete or false.{' '}
      <a href={href('integrity')}>See {count(flaws.length, 'flaw')}</a>.
    </p>
  );
}

export function IntegrityPage({ kind }: { kind: 'run' | 'ledger' }): JSX.Element {
  return (
    <>
      <h1>Integrity</h1>
      <Loaded name="integrity">
        {({ flaws, anchored, head, notes }) => (
          <Card
            title={
              flaws.length > 0
                ? `Not intact: ${count(flaws.length, 'flaw')}`
                : anchored
                  ? 'Intact, and anchored'
                  : 'Consistent, not anchored'
            }
          >
            {flaws.length > 0 ? (
              <div class="notice bad">
                <Notes texts={flaws.slice(0, LISTED)} />
              </div>
            ) : (
              <p>
                Each record holds the hash of the one before it, and every signature holds.{' '}
                {anchored
                  ? 'The evidence also matches the digest, head or key that was given.'
                  : `Evidence that was rebuilt whole would pass too. Give ${kind === 'run' ? '--digest' : '--head'} or --key to rule that out.`}
              </p>
            )}
            <Notes texts={notes} />
            <p>
              {kind === 'run' ? 'Digest' : 'Head'}: <code>{head}</code>
            </p>
            <p class="quiet">
              This page reports a check and is no proof of one. To repeat it, run <code>cordon audit verify</code> on
              the evidence.
            </p>
          </Card>
        )}
      </Loaded>
    </>
  );
}
