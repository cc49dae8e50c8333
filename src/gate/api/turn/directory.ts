/** Keeps the gate's view of the spaces that a turn touches in step with the host's. */
import { CordonError } from '../../../format/errors.ts';
import type { SpaceInfo, TurnOptions } from '../../../format/gate/turn.ts';
import type { Runtime } from '../../runtime.ts';
import { labelOf, taintOf } from '../../state/labels.ts';
import { openSpace, roleOf, SPACES } from '../../state/spaces.ts';
import { mustBe } from '../inputs.ts';
import { tell } from '../updates.ts';

/** The role of someone who can read a public space and has not joined it. */
const READER = 'reader';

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
    await this.refresh(space);
    if (openSpace(this.#runtime.state.read(), this.#tenant, space)?.size) return;
    const how = this.#lookUp === 'told' ? 'Tell the gate of them with gate.tell.' : 'The function "spaces" gave none.';
    throw new CordonError('usage', `gate.turn: the members of "${space}" are not known. ${how}`);
  }

  /** Looks up, once in a turn, each space whose members decide who may read these items. */
  async refreshFor(ids: readonly string[]): Promise<void> {
    if (this.#lookUp === 'told') return;
    const facts = this.#runtime.state.read();
    const audiences = ids.flatMap((name) => taintOf(labelOf(facts, { tenant: this.#tenant, name })).audiences);
    const spaces = new Set(audiences.flatMap(({ space }) => space ?? []));
    await Promise.all([...spaces].filter((space) => !this.#asked.has(space)).map((space) => this.refresh(space)));
  }

  async refresh(space: string): Promise<void> {
    if (this.#lookUp === 'told') return;
    const info = await this.#lookUp(space);
    if (info) mustBe('space', info);
    const [runtime, tenant] = [this.#runtime, this.#tenant];
    const facts = runtime.state.read();
    const known = facts.get(SPACES, [tenant, space]);
    const roles = rolesIn(info);
    const shared = info?.kind === 'public' || info?.history === 'shared';
    const isSame =
      known?.size === roles.size &&
      known.sharedHistory === shared &&
      [...roles].every(([person, role]) => roleOf(facts, tenant, space, person) === role);
    if (!isSame && !known?.merged && (known || info)) {
      const members = [...roles].map(([person, role]) => ({ person, role }));
      const history = shared ? 'shared' : 'private';
      await runtime.during(() => tell(runtime, { kind: 'space', tenant, space, members, history }));
    }
    this.#asked.add(space);
  }
}

/** Everyone who can read a space counts as being in it. */
function rolesIn(info: SpaceInfo | undefined): Map<string, string> {
  const readers = info?.kind === 'public' ? info.workspace.map((person) => ({ person, role: READER })) : [];
  const all = [...readers, ...(info?.members ?? [])];
  return new Map(all.map((one) => (typeof one === 'string' ? [one, 'member'] : [one.person, one.role])));
}
