/** Layer 2 for one request: what it reads, whom it reaches, and the labels of what it writes. */
import type { Flow, Output, Request } from '../../format/gate/request.ts';
import { epochOf } from '../epochs.ts';
import { scalarsIn } from '../origins.ts';
import type { Party } from '../party.ts';
import { isObject } from '../request.ts';
import { valuesAt } from '../rules/conditions.ts';
import type { Part } from '../rules/judgement.ts';
import { fold } from '../rules/real-path.ts';
import type { Transaction } from '../state/store.ts';
import { denial, stricter, type Verdict } from '../verdict.ts';
import { entrance, STALE } from './admission.ts';
import { audienceOf, type Held } from './context.ts';
import { LABELS, type Label, labelOf, mayRead, newId, ownerOf, putLabel, versionsOf } from './labels.ts';
import { judgeLeaving, type Leave } from './leaving.ts';
import { lineage, sourcesOf } from './lineage.ts';
import { Spaces } from './spaces.ts';
import { type People, View } from './view.ts';

const CLOSED = denial('audience', 'Not everyone here may read that.');
const NO_SPACE = denial('audience', 'That space is not one that this session can reach.');
const ERASING = denial(
  'audience',
  'Deleting that would tell its other readers something of what this conversation holds.',
);

/** `queues` names work that waits for another agent in the same space. */
export type Route = Flow & { readonly queues?: string };

export class Passage implements Leave {
  verdict?: Verdict;
  declassified?: string;
  approver?: string;
  otherTenant?: string;
  /** The labelled files that it reads. */
  readonly reads: Held[] = [];
  readonly writes: { readonly label: Label; readonly until?: number }[] = [];
  readonly #party: Party;
  #erased: readonly string[] = [];

  /** Without a request, it is a plain write. `parts` are those that layer 1 found. */
  constructor(party: Party, flow: Route, request?: Request, parts: readonly Part[] = []) {
    this.#party = party;
    const { core, who, context } = party;
    if (context.isStale(core.store, who)) this.verdict = STALE;
    const content = [flow.writes?.text, request && contentOf(request)];
    const own = parts.filter(({ agent }) => agent === who.agent && request?.action !== 'agent_invoke');
    for (const { action, subject } of own) {
      if (typeof subject === 'string' && (action === 'file_read' || action === 'file_write'))
        this.#file(action, fold(subject), request);
    }
    if (flow.writes) this.#output(flow.writes, content, request);
    if (flow.queues) {
      const placed = { name: flow.queues, kind: 'message', space: who.space } as const;
      this.writes.push({ label: this.#derived(placed, audienceOf(core.store, who), undefined, true) });
    }
    if (flow.erases) this.#erase(flow.erases);
    const told = flow.writes !== undefined || flow.erases !== undefined;
    if (request && (flow.to || !told)) this.#leave(flow.to ?? this.#recipients(request), content, request);
  }

  get stores(): boolean {
    return this.writes.length + this.#erased.length > 0;
  }

  commit(state: Transaction): void {
    for (const { label, until } of this.writes) putLabel(state, label, until);
    for (const id of this.#erased) state.set(LABELS, id, null);
  }

  #recipients(request: Request): People {
    const { core, who, own } = this.#party;
    if (request.action === 'file_read' || request.action === 'file_write') return [];
    if (request.action === 'agent_invoke') {
      const owner = core.policy.agents.get(request.target)?.owner;
      return owner === undefined || owner === own?.owner ? [] : [owner];
    }
    const { tools = {} } = own?.settings ?? {};
    const tool = request.action === 'tool_call' && Object.hasOwn(tools, request.tool) ? tools[request.tool] : undefined;
    const { seen_by = tool?.action?.startsWith('file_') ? 'nobody' : 'anyone' } = tool ?? {};
    if (typeof seen_by === 'string')
      return seen_by === 'nobody' ? [] : seen_by === 'audience' ? audienceOf(core.store, who) : 'anyone';
    const named = request.action === 'tool_call' ? valuesAt(request.args, seen_by.argument) : [];
    return named.length > 0 && named.every((one) => typeof one === 'string') ? named : 'anyone';
  }

  #file(action: 'file_read' | 'file_write', name: string, request?: Request): void {
    const { core, who } = this.#party;
    const versions = versionsOf(core.store, { name, onDisk: true });
    const labels = versions.flatMap((id) => core.store.get(LABELS, id) ?? []);
    const last = core.store.get(LABELS, versions.at(-1) ?? '');
    const held = last && action === 'file_read' ? entrance(this.#party)(last, '') : undefined;
    if (last && last.tenant !== who.tenant) this.otherTenant = last.tenant ?? '';
    if (this.otherTenant !== undefined || (action === 'file_read' && versions.length > 0 && !held)) this.#hold(CLOSED);
    if (held) this.reads.push(held);
    if (action === 'file_read' || !this.#party.guarded) return;
    const given = labels.findLast(({ by }) => !by);
    const people = given ? this.#readersOf(given) : audienceOf(core.store, who);
    // The gate is not shown what a file request writes, so no screen can pass it.
    if (given) this.#leave(people, request?.action === 'tool_call' ? request.args : undefined, request);
    this.writes.push({
      label: this.#derived({ name, onDisk: true, kind: 'file', space: given?.space ?? who.space }, people, last),
    });
  }

  #output(output: Output, content: unknown, request?: Request): void {
    const { core, who, own } = this.#party;
    const { id: name, kind = 'message', to, of, private: kept = kind === 'memory' } = output;
    const space = to === undefined ? (output.space ?? who.space) : undefined;
    const parent = of === undefined ? undefined : labelOf(core.store, who.tenant, of);
    const members = space === who.space ? audienceOf(core.store, who) : this.#membersOf(space ?? '');
    const people = to !== undefined ? [to] : parent?.protected ? this.#readersOf(parent) : members;
    if (!people || (of !== undefined && !parent)) return void this.#hold(NO_SPACE);
    if (!kept) this.#leave(people, content, request);
    const partition = kind === 'memory' ? { task: who.task, role: who.role } : {};
    const lasts = kind === 'memory' ? own?.settings.audiences?.memory_lasts : undefined;
    const ends = [output.expires?.getTime(), lasts === undefined ? undefined : Date.now() + lasts].filter(
      (end) => end !== undefined,
    );
    const placed = { name, kind, space: kept ? who.space : space, agent: kept ? who.agent : undefined, ...partition };
    const label = this.#derived(placed, kept ? audienceOf(core.store, who) : people, parent, kept);
    this.writes.push({ label, until: ends.length > 0 ? Math.min(...ends) : undefined });
  }

  /** What was declassified for these people no longer binds the item. All else that the session holds does. */
  #derived(placed: Pick<Label, 'name' | 'kind'> & Partial<Label>, people: People, parent?: Label, kept = false): Label {
    const { core, who, context } = this.#party;
    const view = new View(core.store, who.tenant, people);
    const binds = (id: string): boolean => kept || !this.declassified || view.admits(id);
    const start = [...context.frontier(), ...this.reads.map(({ label }) => label.id)];
    const reached = lineage(core.store, start, (label) => (binds(label.id) ? [] : label.sources)).map(({ id }) => id);
    return {
      ...placed,
      id: newId(),
      tenant: who.tenant,
      tick: new Spaces(core.store, who.tenant).tick,
      readers: people === 'anyone' ? undefined : people.map((person) => [person, 'named']),
      by: { agent: who.agent, run: who.run, epoch: epochOf(core.store, who.agent) },
      sources: [...new Set([...reached.filter(binds), ...(parent ? [parent.id] : [])])],
      passed: reached.filter((id) => !binds(id)),
    };
  }

  /** A deletion is seen by whoever reads the item later, so it may depend on no protected item but the item's own sources. */
  #erase(names: readonly string[]): void {
    const { core, who, context } = this.#party;
    const protectedIn = (ids: Iterable<string>): Label[] =>
      lineage(core.store, ids, sourcesOf).filter((label) => label.protected);
    const secrets = protectedIn(context.held.keys());
    const enter = entrance(this.#party);
    for (const name of names) {
      const label = labelOf(core.store, who.tenant, name);
      if (!label || !enter(label, '')) return void this.#hold(CLOSED);
      const carried = protectedIn([label.id]);
      if (!label.by && secrets.some((secret) => !carried.includes(secret))) this.#hold(ERASING);
      this.#leave(this.#readersOf(label), []);
      this.#erased = [...this.#erased, label.id];
    }
  }

  #leave(people: People, content: unknown, request?: Request): void {
    if (!this.#party.guarded || people.length === 0) return;
    const unseen = content === undefined ? '\0' : content;
    const { verdict, declassified, approver } = judgeLeaving(this.#party, people, unseen, request);
    if (verdict) this.#hold(verdict);
    this.declassified ??= declassified;
    this.approver ??= approver;
  }

  #hold(verdict: Verdict): void {
    this.verdict = stricter(this.verdict ?? verdict, verdict);
  }

  #membersOf(space: string): string[] | undefined {
    return new Spaces(this.#party.core.store, this.#party.who.tenant).membersOf(space)?.map(({ person }) => person);
  }

  #readersOf(label: Label): People {
    if (!label.readers) return 'anyone';
    const spaces = new Spaces(this.#party.core.store, label.tenant);
    const candidates = [ownerOf(label) ?? [], label.readers.map(([person]) => person), spaces.changed()].flat();
    return [...new Set(candidates)].filter((person) => mayRead(label, person, spaces.historyOf(person)));
  }
}

function contentOf(request: Request): unknown {
  const { action: _, ...rest } = request;
  if (request.action === 'tool_call') return isObject(request.args) ? request.args : [];
  return scalarsIn(rest);
}
