/** The edges of many records, with those that are alike counted as one. */
import type { Edge, FindingPage, Node } from '../src/report/view/documents.ts';

export interface Link extends Edge {
  readonly count: number;
  /** The first record that it stands for. */
  readonly record: number;
}

export function keyOf({ kind, name }: Node): string {
  return `${kind} ${name}`;
}

export function recipientOf({ recipient }: FindingPage): Node | undefined {
  if (recipient === null) return undefined;
  return recipient.startsWith('tool:')
    ? { kind: 'tool', name: recipient.slice('tool:'.length) }
    : { kind: 'person', name: recipient };
}

/** Those on the finding's path come first, and then those that the gate held. */
export function linksOf(
  entries: readonly { readonly seq: number; readonly edges: readonly Edge[] }[],
  finding?: FindingPage,
): Link[] {
  const path = finding?.records ?? [];
  const links = new Map<string, Link>();
  const add = (edge: Edge, record: number): void => {
    const key = JSON.stringify([keyOf(edge.from), keyOf(edge.to), edge.label]);
    const earlier = links.get(key);
    const stands = earlier && (earlier.tone === 'leak' || edge.tone !== 'leak') ? earlier : { ...edge, record };
    links.set(key, { ...stands, count: (earlier?.count ?? 0) + 1 });
  };
  for (const { seq, edges } of entries)
    for (const edge of edges)
      add(path.includes(seq) && path.includes(edge.carries ?? seq) ? { ...edge, tone: 'leak' } : edge, seq);
  const sink = entries.find(({ seq }) => seq === path.at(-1));
  const [from, to] = [sink?.edges[0]?.to, finding && recipientOf(finding)];
  if (sink && from && to && keyOf(from) !== keyOf(to)) add({ from, to, label: 'reached', tone: 'leak' }, sink.seq);
  const rank = ({ tone }: Link): number => ['leak', 'held', undefined].indexOf(tone);
  return [...links.values()].sort((a, b) => rank(a) - rank(b) || b.count - a.count);
}
