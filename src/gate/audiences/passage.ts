/** Layer 2 for one request: what it reads, whom it reaches, and the labels of what it writes. */
import { type HostedFlow, LABELLED_AS } from '../../format/gate/native.ts';
import type { Output, Request } from '../../format/gate/request.ts';
import { scalarsIn } from '../checks/origins/origins.ts';
import type { Part } from '../checks/rules/tally.ts';
import { epochOf } from '../epochs.ts';
import type { Party } from '../party.ts';
import { isObject } from '../request.ts';
import type { Transaction } from '../state/store.ts';
import { denial, stricter, type Verdict } from '../verdict.ts';
import { entrance, STALE } from './admission.ts';
import { audienceOf, type Held } from './context.ts';
import { filesIn } from './disk.ts';
import { deleteLabel, givenLabelOf, LABELS, type Label, labelOf, newId, putLabel, versionsOf } from './labels.ts';
import { judgeLeaving, type Leave, NEVER, UNSEEN } from './leaving.ts';
import { lineage } from './lineage.ts';
import { peopleIn, readersOf, recipientsOf } from './recipients.ts';
import { Spaces } from './spaces.ts';
import { type People, View } from './view.ts';

const CLOSED = denial('audience', 'Not everyone here may read that.');
const NO_SPACE = denial('audience', 'That space or item is not one that this session can reach.');
const ERASING = denial(
  'audience',
  'A person wrote that, and later readers would see that it had gone. Ask them to delete it.',
);

/** `queues` names work that waits for another agent in the same space. */
export type Route = HostedFlow & { readonly queues?: string };

export class Passage implements Leave {
  verdict?: Verdict;
  declassified?: string;
  approver?: string;
  otherTenant?: string;
  /** The labelled files that it reads. */
  readonly reads: Held[] = [];
  readonly writes: { readonly label: Label; readonly until?: number }[] = [];
  readonly #party: Party;
  /** Whether what leaves is judged. A labelled write always is. */
  readonly #judged: boolean;
  readonly #request?: Request;
  readonly #erased: string[] = [];

  /** Without a request, it is a plain write. `parts` are those that layer 1 found. */
  constructor(party: Party, flow: Route, request?: Request, parts: readonly Part[] = []) {
    this.#party = party;
    this.#judged = party.guarded || flow.writes !== undefined;
    this.#request = request;
    const { core, who, context } = party;
    if (context.isStale(core.store, who)) this.verdict = STALE;
    const own = parts.filter(({ agent }) => agent === who.agent && request?.action !== 'agent_invoke');
    const { read, written } = filesIn(own, core.policy.root.real);
    const nameOf = (path: string): string | never[] => (flow[LABELLED_AS] ? (flow[LABELLED_AS](path) ?? []) : path);
    // Reads come first, since all that the request writes or sends can hold them.
    for (const name of [...read].flatMap(nameOf)) this.#readFile(name);
    for (const name of [...written].flatMap(nameOf)) this.#writeFile(name);
    const content = [flow.writes?.text, request && contentOf(request)];
    if (flow.writes) this.#output(flow.writes, content);
    if (flow.queues) {
      const placed = { name: flow.queues, kind: 'message', space: who.space } as const;
      this.writes.push({ label: this.#derived(placed, audienceOf(core.store, who)) });
    }
    for (const name of flow.erases ?? []) this.#erase(name);
    const told = flow.writes !== undefined || flow.erases !== undefined;
    if (request && (flow.to || !told)) this.#leave(flow.to ?? recipientsOf(party, request), content);
  }

  get stores(): boolean {
    return this.writes.length + this.#erased.length > 0;
  }

  commit(state: Transaction): void {
    for (const { label, until } of this.writes) putLabel(state, label, until);
    for (const id of this.#erased) deleteLabel(state, id);
  }

  /** The id of the file's newest label, which may since have been deleted. Undefined if it never had one. */
  #lastOf(name: string): string | undefined {
    const { core, who } = this.#party;
    const id = versionsOf(core.store, { name, onDisk: true }).at(-1);
    const last = core.store.get(LABELS, id ?? '');
    if (last && last.tenant !== who.tenant) {
      this.otherTenant = last.tenant ?? '';
      this.#hold(CLOSED);
    }
    return id;
  }

  #readFile(name: string): void {
    const id = this.#lastOf(name);
    if (id === undefined) return;
    const last = this.#party.core.store.get(LABELS, id);
    const held = last && entrance(this.#party)(last, '');
    if (held) this.reads.push(held);
    else this.#hold(CLOSED);
  }

  #writeFile(name: string): void {
    const { core, who, context, guarded } = this.#party;
    const last = this.#lastOf(name);
    const labelled = versionsOf(core.store, { name, onDisk: true }).length > 0;
    if (!guarded && !labelled && context.held.size + this.reads.length === 0) return;
    const given = givenLabelOf(core.store, { name, onDisk: true });
    const people = given ? readersOf(core.store, given) : audienceOf(core.store, who);
    const freed = given && this.#leave(people, this.#request?.action === 'tool_call' ? this.#request.args : UNSEEN);
    const placed = { name, onDisk: true, kind: 'file', space: given?.space ?? who.space } as const;
    this.writes.push({ label: this.#derived(placed, people, last, freed) });
  }

  #output(output: Output, content: unknown): void {
    const { core, who, own } = this.#party;
    const { id: name, kind = 'message', to, of, private: kept = kind === 'memory' } = output;
    const space = to === undefined ? (output.space ?? who.space) : undefined;
    // To write under the id of a person's item is to replace it, and must not lift its label.
    const replaced = givenLabelOf(core.store, { tenant: who.tenant, name });
    const parent = replaced ?? (of === undefined ? undefined : labelOf(core.store, who.tenant, of));
    const people =
      to !== undefined ? [to] : parent?.protected ? readersOf(core.store, parent) : peopleIn(this.#party, space);
    if (!people || (of !== undefined && !parent)) return void this.#hold(NO_SPACE);
    const freed = !kept && this.#leave(people, content);
    const partition = kind === 'memory' ? { task: who.task, role: who.role } : {};
    const lasts = kind === 'memory' ? own?.settings.audiences?.memory_lasts : undefined;
    const until = Math.min(output.expires?.getTime() ?? Infinity, Date.now() + (lasts ?? Infinity));
    const placed = { name, kind, space: kept ? who.space : space, agent: kept ? who.agent : undefined, ...partition };
    const label = this.#derived(placed, kept ? audienceOf(core.store, who) : people, parent?.id, freed);
    this.writes.push({ label, until: until === Infinity ? undefined : until });
  }

  /** If it is `freed`, what was declassified for these people no longer binds the item. All else that the session holds does. */
  #derived(
    placed: Pick<Label, 'name' | 'kind'> & Partial<Label>,
    people: People,
    parent?: string,
    freed = false,
  ): Label {
    const { core, who, context } = this.#party;
    const view = new View(core.store, who.tenant, people);
    const binds = (id: string): boolean => !freed || view.admits(id);
    const start = [...context.frontier(), ...this.reads.map(({ label }) => label.id)];
    const reached = lineage(core.store, start, (label) => (binds(label.id) ? [] : label.sources)).map(({ id }) => id);
    return {
      ...placed,
      id: newId(),
      tenant: who.tenant,
      tick: new Spaces(core.store, who.tenant).tick,
      readers: people === 'anyone' ? undefined : people.map((person) => [person, 'named']),
      by: { agent: who.agent, run: who.run, epoch: epochOf(core.store, who.agent) },
      sources: [...new Set([...reached.filter(binds), ...(parent ? [parent] : [])])],
      passed: reached.filter((id) => !binds(id)),
    };
  }

  /** Whoever could later have had the item sees its deletion. For a person's that is anyone, by a join, a consent or a release. */
  #erase(name: string): void {
    const { core, who } = this.#party;
    const label = labelOf(core.store, who.tenant, name);
    if (!label || !entrance(this.#party)(label, '')) return void this.#hold(CLOSED);
    this.#leave(label.by ? readersOf(core.store, label) : 'anyone', [], label.by ? undefined : ERASING);
    this.#erased.push(label.id);
  }

  /** Returns whether the content is declassified. */
  #leave(people: People, content: unknown, refusal?: Verdict): boolean {
    if (!this.#judged || people.length === 0) return false;
    const { verdict, declassified, approver } = judgeLeaving(this.#party, people, content, this.reads, this.#request);
    if (verdict) this.#hold(verdict.decision === 'deny' ? (refusal ?? verdict) : verdict);
    this.declassified ??= declassified;
    this.approver ??= approver;
    if (approver !== undefined && approver !== this.approver) this.#hold(NEVER);
    return declassified !== undefined;
  }

  #hold(verdict: Verdict): void {
    this.verdict = stricter(this.verdict ?? verdict, verdict);
  }
}

function contentOf(request: Request): unknown {
  const { action: _, ...rest } = request;
  if (request.action === 'tool_call') return isObject(request.args) ? request.args : [];
  return scalarsIn(rest);
}
