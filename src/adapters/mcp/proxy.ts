/** What all the clients of one `cordon mcp` share: the gate, whom it acts for, and the server's pins. */
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { CordonError } from '../../format/errors.ts';
import type { Gate, SessionOptions } from '../../format/gate/api.ts';
import { suggest } from '../../format/suggest.ts';
import type { Core } from '../../gate/core.ts';
import { gateOn } from '../../gate/gate.ts';
import type { Party } from '../../gate/party.ts';
import { partyBehind } from '../../gate/session.ts';
import { standingOf } from '../../gate/standing.ts';
import { Catalogue } from './catalogue.ts';
import { Pins } from './pins.ts';
import { Relay } from './relay.ts';
import type { Server } from './server.ts';
import { Upstream } from './upstream.ts';

export type Who = Pick<SessionOptions, 'agent' | 'tenant' | 'requester' | 'space'>;

export class McpProxy {
  readonly warn: (text: string) => void;
  readonly #gate: Gate;
  readonly #who: Who;
  readonly #server: Server;
  readonly #pins: Pins;
  readonly #relays = new Set<Relay>();
  #asks = 0;

  /** It throws if the gate would deny this agent everything for a mistake in `who`. */
  constructor(core: Core, who: Who, server: Server, warn: (text: string) => void) {
    this.warn = warn;
    this.#gate = gateOn(core);
    this.#who = who;
    this.#server = server;
    mustBeKnown(core, this.#gate, who);
    this.#pins = new Pins(core, who.tenant, server.identity);
    core.outcomesMayWait = true;
    core.onRecord = (entry) => {
      if (entry.type === 'decision' && entry.decision === 'ask') this.#asks++;
    };
  }

  /** Gives a client its own gate session and its own server. It closes when either side goes. */
  relayFor(client: Transport): Relay {
    const { warn } = this;
    const session = this.#gate.session(this.#who);
    const party = partyBehind(session) as Party;
    const upstream = new Upstream(this.#server.connect(), warn);
    const catalogue = new Catalogue(party, upstream, this.#pins, warn);
    const asks = (): number => this.#asks;
    const relay = new Relay(client, { gate: this.#gate, session, party, upstream, catalogue, asks, warn });
    this.#relays.add(relay);
    void relay.parted.then((reason) => relay.close(reason)).finally(() => this.#relays.delete(relay));
    return relay;
  }

  /** Ends every server, and signs the ledger without waiting for them. */
  async close(): Promise<void> {
    const ended = Promise.all([...this.#relays].map((relay) => relay.close()));
    await this.#gate.close().finally(() => ended);
  }
}

function mustBeKnown({ policy: { agents } }: Core, gate: Gate, who: Who): void {
  if (who.agent === undefined && agents.size !== 1)
    throw new CordonError('usage', `Give --agent. The policy has: ${[...agents.keys()].join(', ') || 'none'}.`);
  const party = partyBehind(gate.session(who)) as Party;
  if (!party.own)
    throw new CordonError('usage', `There is no policy for "${who.agent}". ${suggest(party.who.agent, agents.keys())}`);
  const stopped = standingOf(party);
  // A quarantine is no mistake, and the attempts under it belong in the ledger.
  if (stopped && stopped.rule !== 'cordon:revoked') throw new CordonError('usage', stopped.reason);
}
