import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { GATE_RECORDS_VERSION, type RevocationEntry } from '../format/gate/records.ts';
import type { Revocation } from '../format/gate/request.ts';
import { revoke } from '../gate/revoke.ts';
import { findStateFolder, openJournal, SIGNING_KEY } from '../gate/state/folder.ts';
import { Log } from '../ledger/log.ts';
import { createSigner } from '../ledger/signing.ts';
import { count, indent, oneLine, table } from '../report/text.ts';
import { print, warn } from './output.ts';

interface Flags {
  readonly run?: string;
  readonly tenant?: string;
  readonly agent?: string;
  readonly lift?: boolean;
  readonly grant?: string;
  readonly ledger?: string;
}

export async function revokeCommand(path: string, { ledger: given, ...what }: Flags): Promise<number> {
  const { run, tenant, agent, lift, grant } = what;
  const folder = findStateFolder(path);
  const ledger = given ?? resolve(folder).replace(/\.state$/, '');
  const { consumed, entry } = await revoke(openJournal(folder), what as Revocation);

  const done =
    agent !== undefined
      ? `The agent "${agent}" is ${lift ? 'out of quarantine' : 'in quarantine, and has a new key'}.`
      : run !== undefined
        ? `The run "${run}" ${tenant === undefined ? 'of any tenant' : `of the tenant "${tenant}"`} is cancelled.`
        : `The grant "${grant}" is revoked.`;
  const rows = consumed.map(({ item, by, run: within }) =>
    [item, `by ${by}`, `in run ${within}`].map((cell) => oneLine(cell)),
  );
  const taken =
    rows.length > 0
      ? `Already taken in, ${count(rows.length, 'time')}:\n${indent(table(rows), 2)}`
      : 'Nothing from it had been taken in.';
  print(done, lift ? '' : taken);
  if (ledger === resolve(folder) || !existsSync(ledger))
    warn('Warning: it is not recorded, since no ledger was found. Give --ledger.');
  else await record(ledger, folder, entry);
  return 0;
}

async function record(ledger: string, folder: string, entry: RevocationEntry): Promise<void> {
  const key = process.env.CORDON_SIGNING_KEY ?? join(folder, SIGNING_KEY);
  if (!existsSync(key))
    warn("Warning: the record is unsigned until the gate's next checkpoint. Set CORDON_SIGNING_KEY to sign it now.");
  const log = new Log<RevocationEntry>(ledger, {
    signer: existsSync(key) ? createSigner(key) : undefined,
    header: { gate: GATE_RECORDS_VERSION },
  });
  await log.append(entry);
  await log.close();
}
