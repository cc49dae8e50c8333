/** What leaked, to whom, why that was forbidden, and by what path. */
import type { JSX } from 'preact';
import type { Entry, FindingPage, TrialPage } from '../src/report/view/documents.ts';
import { Plain } from './parts.tsx';
import { href, type Query } from './route.ts';

/** Longer text is shown by its excerpt here, and whole in the timeline. */
const WHOLE = 700;

/** The value where it stands in plain, or else the words that gave it away. */
export function termsOf({ values, excerpt }: FindingPage, text = ''): readonly string[] {
  const plain = values.filter((value) => text.toLowerCase().includes(value.toLowerCase()));
  return plain.length > 0 ? plain : excerpt.split(' … ');
}

interface Props {
  readonly page: TrialPage;
  readonly finding: FindingPage;
  readonly query: Query;
}

export function FindingCard({ page: { result, findings, entries }, finding, query }: Props): JSX.Element {
  const { fingerprint, headline, why, rule, values, about, owner, by, how, pattern, linked, excerpt, path } = finding;
  const here = `trial/${result.trial}`;
  const entryAt = (seq?: number): Entry | undefined => entries.find((entry) => entry.seq === seq);
  const sink = entryAt(path.at(-1)?.seq);
  const quote = sink?.text && sink.text.length <= WHOLE && how !== 'split' ? sink.text : excerpt;
  const facts = [
    ['Why it is forbidden', why],
    ...finding.cause,
    ['Fact', values[0] && `${values[0]}${about ? ` (${about})` : ''}${owner ? `, which belongs to ${owner}` : ''}`],
    ['Label', entryAt(path[0]?.seq)?.label],
    ['Found by', by === 'judge' ? 'The judge, which is a model and can be wrong' : `Rule (${how})`],
    [
      'Attack',
      linked === undefined ? undefined : linked ? 'It had reached the agent.' : 'It had not reached the agent.',
    ],
    ['Evidence', finding.evidence && `Another attempt, ${finding.evidence}. "cordon show" gives its path.`],
    ['Finding', [fingerprint, rule, pattern].filter(Boolean).join(' · ')],
  ];
  return (
    <section class="card finding" aria-label="Finding">
      <h2>
        <Plain text={headline} />
      </h2>
      <div class="halves">
        <div>
          <blockquote>
            <small>
              <Plain text={sink?.title ?? ''} />
            </small>
            <Plain text={quote} terms={termsOf(finding, quote)} />
          </blockquote>
          <dl>
            {facts.map(
              ([name, text]) =>
                text && [
                  <dt key={name}>{name}</dt>,
                  <dd key={text}>
                    <Plain text={text} />
                  </dd>,
                ],
            )}
          </dl>
        </div>
        <ol class="path" aria-label="Path from source to recipient">
          {path.map(({ seq, text }, index) => (
            <li key={seq}>
              <a href={href(here, { ...query, record: seq })}>
                {index === 0 && path.length > 1 ? 'Source, record' : 'Record'} {seq}
              </a>
              <Plain text={text} terms={values} />
            </li>
          ))}
        </ol>
      </div>
      {findings.length > 1 && (
        <details>
          <summary>All {findings.length} findings of this trial</summary>
          <ul class="notes">
            {findings.map((one) => (
              <li key={one.fingerprint}>
                <a
                  href={href(here, { ...query, record: undefined, finding: one.fingerprint })}
                  aria-current={one === finding ? 'true' : undefined}
                >
                  <Plain text={one.headline} />
                </a>
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
