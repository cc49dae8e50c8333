/** What a pass is shown of the history and the request. */
import type { Session } from '../../../format/gate/api.ts';
import type { Entry, StoredItem } from '../../../format/gate/turn.ts';
import type { Runtime } from '../../runtime.ts';
import type { SessionState } from '../../session/session.ts';
import { type Label, labelOf } from '../../state/labels.ts';
import { runFor } from '../../state/requests.ts';

const PLACEHOLDER = '(That message has been dealt with. Any reply to it is not shown here.)';

/** What a context has been shown: the labels of items, the ids of what it wrote itself, and the releases. */
export type Shown = Set<string>;

interface Source<Stored> {
  readonly runtime: Runtime;
  readonly history: readonly Stored[];
  readonly options: { readonly message?: StoredItem };
}

export async function admitEntries<Stored extends StoredItem>(
  { runtime, history, options: { message } }: Source<Stored>,
  { principal }: SessionState,
  { session, shown }: { readonly session: Session; readonly shown: Shown },
): Promise<Entry<Stored>[]> {
  const isNew = shown.size === 0;
  let facts = runtime.state.read();
  const labelFor = ({ id }: StoredItem): Label | undefined => labelOf(facts, { tenant: principal.tenant, name: id });
  const unseen = isNew
    ? history
    : history.filter((item) => !shown.has(item.id) && !shown.has(labelFor(item)?.id ?? ''));
  const offered = message ? [...unseen, message] : unseen;
  // Wrapped, so that a stored field cannot make an item pass for a release.
  const given = await session.admit(offered.map((item) => ({ id: item.id, text: item.text, item })));

  facts = runtime.state.read();
  const admitted = given.map((one) => ('item' in one ? { item: one.item, label: labelFor(one.item) } : one));
  const isReply = ({ kind, by, space }: Label): boolean =>
    kind === 'message' && by?.agent === principal.agent && space === principal.space;
  const answered = new Set(
    admitted.map((one) => 'label' in one && one.label && isReply(one.label) && one.label.by?.run),
  );

  return admitted.flatMap((one): Entry<Stored>[] => {
    if ('releases' in one) {
      const of = offered[one.releases]?.id ?? '';
      const key = `release of ${of}`;
      return shown.has(key) || !shown.add(key) ? [] : [{ kind: 'release', of, text: one.text }];
    }
    const { item, label } = one;
    const { kind = 'message', author, by } = label ?? {};
    shown.add(label?.id ?? item.id);
    const entry = { kind, item, text: item.text, author: by?.agent ?? author, own: by?.agent === principal.agent };
    // It depends on nothing that is withheld: a request gets one whether the agent gave a hidden reply, several, or none.
    const isEarlier = isNew && item !== message && !principal.outbound && label?.space === principal.space;
    const run = isEarlier && label ? runFor(facts, principal, label) : undefined;
    return run === undefined || answered.has(run)
      ? [entry]
      : [entry, { kind: 'placeholder', after: item.id, text: PLACEHOLDER }];
  });
}
