/** What all the sessions of one gate share. Nothing touches the disk until something is to be stored. */
import { createHmac, createSecretKey, type KeyObject } from 'node:crypto';
import { resolve } from 'node:path';
import { CordonError, messageOf } from '../format/errors.ts';
import { GATE_RECORDS_VERSION, type GateEntry } from '../format/gate/records.ts';
import type { PolicySource } from '../format/policy/load.ts';
import { Log } from '../ledger/log.ts';
import { createSigner, type Signer } from '../ledger/signing.ts';
import { OwnFiles } from './checks/rules/own-files.ts';
import { compilePolicy, type Policy } from './checks/rules/policy.ts';
import { digestKeyIn, openJournal, signingKeyIn, stateFolderOf } from './state/folder.ts';
import type { OnAsk } from './state/pending.ts';
import { Store } from './state/store.ts';

export interface GateOptions {
  /** A YAML or JSON file, a folder of them, the same data as an object, or a list of these. */
  readonly policy: PolicySource | readonly PolicySource[];
  /** Where relative paths start. The default is the working folder. */
  readonly root?: string;
  /** The file to record in. Any number of gates and processes may share it. */
  readonly ledger?: string;
  /** The folder for keys and state. The default is the ledger's path and `.state`; with neither, state is in memory. */
  readonly state?: string;
  /** `observe` records what it would decide, and stops nothing. The default is `enforce`. */
  readonly mode?: 'observe' | 'enforce';
  /** Asks a person about a request that an `ask` rule matches. */
  readonly onAsk?: OnAsk;
  /** Gets each warning about the policy. The default is `process.emitWarning`. */
  readonly onWarning?: (text: string) => void;
  /** The path of an Ed25519 private key in PEM form, for the ledger. The default is one made in the state folder. */
  readonly signingKey?: string;
  /** Puts each whole request in the ledger, secrets and all. */
  readonly raw?: boolean;
  /** The size at which the ledger's file is rotated. The default is 64 MiB. */
  readonly rotateBytes?: number;
}

/** For a host that keeps the records in a ledger of its own, and opens many gates on one policy. */
export interface Embedding {
  readonly policy: Policy;
  record(entry: GateEntry): number;
}

export class Core {
  readonly policy: Policy;
  readonly ownFiles: OwnFiles;
  readonly folder?: string;
  readonly store: Store;
  readonly log?: Log<GateEntry>;
  readonly observing: boolean;
  readonly raw: boolean;
  readonly onAsk?: OnAsk;
  closing?: Promise<void>;
  /** Hears of each entry as it is given to the ledger. */
  onRecord?: (entry: GateEntry) => void;
  /** For a host that gives its result before the outcome is on the disk, and so need not pay a flush for it. */
  outcomesMayWait = false;
  #digestKey?: KeyObject;
  readonly #embedding?: Embedding;
  #unlogged = 0;
  #busy = 0;
  #onIdle?: () => void;

  constructor(options: GateOptions, embedding?: Embedding) {
    const { signingKey, rotateBytes } = options;
    const ledger = options.ledger === undefined ? undefined : resolve(options.ledger);
    const folder = options.state === undefined ? ledger && stateFolderOf(ledger) : resolve(options.state);
    this.#embedding = embedding;
    this.policy = embedding?.policy ?? compilePolicy(options.policy, options.root);
    this.ownFiles = new OwnFiles({ policies: this.policy.files, ledger, secrets: [folder, signingKey] });
    this.folder = folder;
    this.store = folder ? openJournal(folder) : new Store();
    this.observing = options.mode === 'observe';
    this.raw = options.raw === true;
    this.onAsk = options.onAsk;
    if (!ledger || !folder) return;
    let sign = signingKey === undefined ? undefined : createSigner(signingKey);
    const signer: Signer = (position) => {
      sign ??= createSigner(signingKeyIn(folder));
      return sign(position);
    };
    this.log = new Log(ledger, { signer, rotateBytes, header: { gate: GATE_RECORDS_VERSION } });
  }

  /** Equal for equal text, and of no use for guessing it without the state folder. */
  digestOf(text: string): string {
    try {
      this.#digestKey ??= createSecretKey(digestKeyIn(this.folder));
    } catch (cause) {
      throw new CordonError('evidence', `Cannot keep the gate's keys in ${this.folder}: ${messageOf(cause)}`, {
        cause,
      });
    }
    return createHmac('sha256', this.#digestKey).update(text).digest('hex').slice(0, 32);
  }

  /** Resolves to the record's sequence number once it is durable. */
  record(entry: GateEntry): Promise<number> {
    this.onRecord?.(entry);
    if (this.log && this.outcomesMayWait && entry.type === 'outcome') return this.log.appendSoon(entry);
    return this.log?.append(entry) ?? Promise.resolve(this.#embedding?.record(entry) ?? this.#unlogged++);
  }

  get namesItems(): boolean {
    return this.raw || this.#embedding !== undefined;
  }

  get records(): boolean {
    return this.log !== undefined || this.#embedding !== undefined;
  }

  /** Work that `close` waits for. */
  async during<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.closing) throw new CordonError('denied', 'The gate is closed.', { rule: 'cordon:closed' });
    this.#busy++;
    try {
      return await work();
    } finally {
      if (--this.#busy === 0) this.#onIdle?.();
    }
  }

  close(): Promise<void> {
    this.closing ??= new Promise<void>((idle) => {
      this.#onIdle = idle;
      if (this.#busy === 0) idle();
    })
      .then(() => this.log?.close())
      .finally(() => this.store.close());
    return this.closing;
  }
}
