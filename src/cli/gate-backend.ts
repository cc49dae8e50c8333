/** Opens the state of a gate that runs elsewhere, for a command. */
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Backend, fileBackend, SIGNING_KEY } from '../gate/index.ts';
import { warn } from './output.ts';

interface Options {
  /** The default is the one beside the folder. */
  readonly ledger?: string;
  /** Whether the command adds records, which it then signs. */
  readonly records?: boolean;
}

/** The backend has a ledger if one exists, and then refuses state that is older than it. It makes no ledger and no signing key. */
export async function withBackend<Result>(
  folder: string,
  { ledger: path = resolve(folder).replace(/\.state$/, ''), records = false }: Options,
  use: (backend: Backend) => Promise<Result>,
): Promise<Result> {
  const ledger = path !== resolve(folder) && existsSync(path) ? path : undefined;
  const signingKey = process.env.CORDON_SIGNING_KEY ?? join(folder, SIGNING_KEY);
  const signs = records && existsSync(signingKey);
  const backend = fileBackend({ folder, ledger, signingKey, signs });
  const result = await use(backend).finally(() => backend.close());
  if (records && ledger && !signs)
    warn("Warning: the record is unsigned until the gate's next checkpoint. Set CORDON_SIGNING_KEY to sign it now.");
  return result;
}
