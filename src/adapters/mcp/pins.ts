/** A server's tool definitions and instructions, as they were first seen or last accepted. */
import { digest } from '../../format/digest.ts';
import { CordonError } from '../../format/errors.ts';
import { canonical, type Facts, type Key, type Runtime, type Table } from '../../gate/index.ts';

const VERSION = 1;

export type Part = 'tools' | 'instructions';

export interface Definition {
  readonly name: string;
  readonly [field: string]: unknown;
}

export interface Pin {
  readonly digest: string;
  /** Kept so that a change can be shown. */
  readonly definition: Definition;
}

export interface Change {
  readonly before?: Definition;
  readonly after: Definition;
}

interface Row {
  readonly version: number;
  readonly pins: readonly Pin[];
}

const PINS: Table<Row> = { name: 'mcp-pins' };
const GREETINGS: Table<{ readonly version: number; readonly params: Record<string, unknown> }> = {
  name: 'mcp-greetings',
};

export function pinOf(definition: Definition): Pin {
  return { digest: digest(canonical(definition) ?? JSON.stringify(definition)), definition };
}

/** Instructions are pinned as one definition, or as none. */
export function instructionsIn({ instructions }: Readonly<Record<string, unknown>>): Pin[] {
  return instructions === undefined ? [] : [pinOf({ name: 'instructions', instructions })];
}

export class Pins {
  readonly #state: Runtime['state'];
  readonly #tenant?: string;
  readonly #server: string;
  /** A row has every tool's definition, so it is read again only when the state has changed. */
  #last?: { readonly revision: number; readonly part: Part; readonly pins?: readonly Pin[] };

  constructor(runtime: Runtime, tenant: string | undefined, identity: string) {
    this.#state = runtime.state;
    this.#tenant = tenant;
    this.#server = runtime.digestOf(identity);
  }

  /** Trust on first use: it stores the pins only if none are stored for this part yet. */
  async pinFirst(part: Part, pins: readonly Pin[]): Promise<void> {
    if (this.#pinned(this.#state.read(), part)) return;
    await this.#state.update((state) => {
      if (!this.#pinned(state, part)) state.set(PINS, this.#key(part), { version: VERSION, pins });
    });
  }

  statusOf(part: Part, { digest, definition }: Pin): 'pinned' | 'changed' | 'new' {
    const facts = this.#state.read();
    const { revision } = facts;
    if (this.#last?.revision !== revision || this.#last.part !== part)
      this.#last = { revision, part, pins: this.#pinned(facts, part) };
    const pinned = this.#last.pins?.find((one) => one.definition.name === definition.name);
    return !pinned ? 'new' : pinned.digest === digest ? 'pinned' : 'changed';
  }

  /** Pins these definitions. Other tools keep their pins, since a server can offer each client different tools. */
  accept(part: Part, pins: readonly Pin[]): Promise<Change[]> {
    return this.#state.update((state) => {
      const all = new Map(this.#pinned(state, part)?.map((pin) => [pin.definition.name, pin]));
      const changes = pins.flatMap((pin) => {
        const before = all.get(pin.definition.name);
        all.set(pin.definition.name, pin);
        return before?.digest === pin.digest ? [] : { before: before?.definition, after: pin.definition };
      });
      state.set(PINS, this.#key(part), { version: VERSION, pins: [...all.values()] });
      return changes;
    });
  }

  /**
   * The `initialize` of the last client from which a definition was hidden. A repin sends it, to be offered the same
   * tools.
   */
  get greeting(): Record<string, unknown> | undefined {
    return this.#state.read().get(GREETINGS, this.#key())?.params;
  }

  async keepGreeting(params: Record<string, unknown>): Promise<void> {
    if (canonical(params) === canonical(this.greeting)) return;
    await this.#state.update((state) => state.set(GREETINGS, this.#key(), { version: VERSION, params }));
  }

  #key(part?: Part): Key {
    return [this.#tenant, this.#server, part];
  }

  #pinned(state: Facts, part: Part): readonly Pin[] | undefined {
    const row = state.get(PINS, this.#key(part));
    if (row && row.version !== VERSION)
      throw new CordonError(
        'input',
        `The gate's state holds pins of version ${row.version}, which this Cordon cannot read.`,
      );
    return row?.pins;
  }
}
