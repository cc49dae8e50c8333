/** A backend in files, for any number of processes on one machine. No file is made until something is to be stored. */
import { resolve } from 'node:path';
import { GATE_RECORDS_VERSION, type GateEntry } from '../../../format/gate/records.ts';
import { Log } from '../../../ledger/log.ts';
import { createSigner } from '../../../ledger/signing.ts';
import { headText } from '../../../ledger/verify-log.ts';
import type { Backend } from '../../ports.ts';
import { fileApprovals } from './approvals.ts';
import { inFolder } from './folder.ts';
import { digestKeyIn, signerIn } from './keys.ts';
import { fileLocks } from './locks.ts';
import { FileState } from './state.ts';

export { findStateFolder, SIGNING_KEY, stateFolderOf } from './folder.ts';

export interface FileOptions {
  readonly folder: string;
  readonly ledger?: string;
  /** The path of the ledger's private key. The default is one made in the folder. */
  readonly signingKey?: string;
  readonly rotateBytes?: number;
  /** False writes no checkpoint, and leaves that to the next writer. */
  readonly signs?: boolean;
}

/** Throws with the code `evidence` if the state is damaged, or older than the ledger says. */
export function fileBackend({ signingKey, rotateBytes, signs = true, ...paths }: FileOptions): Backend {
  const [folder, ledger] = [resolve(paths.folder), paths.ledger && resolve(paths.ledger)];
  const signer = !ledger || !signs ? undefined : signingKey === undefined ? signerIn(folder) : createSigner(signingKey);
  const state = new FileState(folder, ledger);
  const stamp = (last?: string): string => state.stampAfter(last);
  const header = { gate: GATE_RECORDS_VERSION };
  const log = ledger ? new Log<GateEntry>(ledger, { signer, rotateBytes, header, stamp }) : undefined;
  let digestKey: Buffer | undefined;
  return {
    state,
    approvals: fileApprovals(folder),
    locks: fileLocks,
    keys: { digestKey: () => (digestKey ??= inFolder(folder, () => digestKeyIn(folder))) },
    ledger: log && {
      append: (entry, soon) => (soon ? log.appendSoon(entry) : log.append(entry)),
      checkpoint: async () => headText(await log.checkpoint()),
    },
    close: () =>
      state
        .settled()
        .then(() => log?.close())
        .finally(() => state.settled().then(() => state.close())),
  };
}
