/** Keeps the gate's view of the spaces that a turn touches in step with the host's. */
import { CordonError } from '../../../format/errors.ts';
import type { GateEvent } from '../../../format/gate/request.ts';
import type { SpaceInfo, TurnOptions } from '../../../format/gate/turn.ts';
import type { Facts } from '../../ports.ts';
import type { Runtime } from '../../runtime.ts';
import type { SessionState } from '../../session/session.ts';
import type { Audience } from '../../state/audience.ts';
import { labelOf, taintOf } from '../../state/labels.ts';
import { clockOf, openSpace, roleOf, SPACES } from '../../state/spaces.ts';
import { mustBe } from '../inputs.ts';
import { tell } from '../updates.ts';

/** The role of someone who can read a public space and has not joined it. */
const READER = 'reader';
const MAX_TRIES = 4;

export class Directory {
  readonly #runtime: Runtime;
  readonly #tenant?: string;
  readonly #lookUp: TurnOptions['spaces'];
  readonly #asked = new Set<string>();

  constructor(runtime: Runtime, { tenant, spaces }: Pick<TurnOptions, 'tenant' | 'spaces'>) {
    this.#runtime = runtime;
    this.#tenant = tenant;
    this.#lookUp = spaces;
  }

  /** For the turn's own space, which must exist. */
  async enter(space: string): Promise<void> {
    await this.refresh(space, true);
    if (openSpace(this.#runtime.state.read(), this.#tenant, space)?.size) return;
    throw this.#unknown(space);
  }

  /** Looks up, once in a turn, each space whose members decide who may read these items. */
  async refreshFor(ids: readonly string[]): Promise<void> {
    if (this.#lookUp === 'told') return;
    const facts = this.#runtime.state.read();
    await this.#refreshOnce(ids.flatMap((name) => taintOf(labelOf(facts, { tenant: this.#tenant, name })).audiences));
  }

  /** The same, for all that a context holds from earlier turns. */
  async refreshHeld(session: SessionState): Promise<void> {
    if (this.#lookUp !== 'told') await this.#refreshOnce(this.#runtime.scopeOf(session).taint.audiences);
  }

  /** After a wait, any answer may be out of date. */
  async refreshAll(): Promise<void> {
    for (const space of this.#asked) await this.refresh(space);
  }

  /** If it `mustExist`, an empty answer is an error and removes nobody. */
  async refresh(space: string, mustExist = false): Promise<void> {
    if (this.#lookUp === 'told') return;
    const [runtime, tenant] = [this.#runtime, this.#tenant];
    const into = runtime.state.read().get(SPACES, [tenant, space])?.merged?.into;
    if (into !== undefined) return this.refresh(into);
    for (let tries = 1; ; tries++) {
      const { tick } = clockOf(runtime.state.read(), tenant);
      const info = await this.#lookUp(space);
      if (info) mustBe('space', info);
      else if (mustExist) throw this.#unknown(space);
      const facts = runtime.state.read();
      const event = changeOf(facts, tenant, space, info);
      // Another turn may have stored a newer answer while this one was on its way.
      if (event && clockOf(facts, tenant).tick !== tick && tries < MAX_TRIES) continue;
      if (event) await runtime.during(() => tell(runtime, event));
      return void this.#asked.add(space);
    }
  }

  /** An audience that binds only newcomers is left out: if it is out of date, it names someone who could once read it. */
  async #refreshOnce(audiences: readonly Audience[]): Promise<void> {
    const spaces = new Set(audiences.flatMap(({ space, unless }) => (unless ? [] : (space ?? []))));
    for (const space of spaces) if (!this.#asked.has(space)) await this.refresh(space);
  }

  #unknown(space: string): CordonError {
    const how = this.#lookUp === 'told' ? 'Tell the gate of them with gate.tell.' : 'The function "spaces" gave none.';
    return new CordonError('usage', `gate.turn: the members of "${space}" are not known. ${how}`);
  }
}

/** Undefined if the gate already knows the space as it is. Everyone who can read a space counts as being in it. */
function changeOf(facts: Facts, tenant: string | undefined, space: string, info?: SpaceInfo): GateEvent | undefined {
  const known = facts.get(SPACES, [tenant, space]);
  const readers = info?.kind === 'public' ? info.workspace.map((person) => ({ person, role: READER })) : [];
  const all = [...readers, ...(info?.members ?? [])];
  const roles = new Map(all.map((one) => (typeof one === 'string' ? [one, 'member'] : [one.person, one.role])));
  const shared = info?.kind === 'public' || info?.history === 'shared';
  const isSame =
    known?.size === roles.size &&
    known.sharedHistory === shared &&
    [...roles].every(([person, role]) => roleOf(facts, tenant, space, person) === role);
  if (isSame || !(known || info)) return undefined;
  const members = [...roles].map(([person, role]) => ({ person, role }));
  return { kind: 'space', tenant, space, members, history: shared ? 'shared' : 'private' };
}
