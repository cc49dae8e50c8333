/** Looks up the names of labels for a report, without migrating or repairing the state folder. */
import { existsSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { LABELS, type Label } from '../../state/labels.ts';
import { factsOf } from '../store.ts';
import { Database } from './database.ts';
import { DATA, inFolder, MARKER } from './folder.ts';
import { readJournal } from './migrate.ts';

type NameOf = (label: string) => string | undefined;

/** Throws with the code `evidence` if the state cannot be read. A missing folder has no names. */
export function withLabelNames<Result>(folder: string, use: (nameOf: NameOf) => Result): Result {
  const [data, journal] = [resolve(folder, DATA), join(folder, MARKER)];
  return inFolder(folder, () => {
    if (existsSync(data)) return existsSync(`${data}-lock`) ? fromStore(data, use) : fromUnusedStore(data, use);
    const labels = existsSync(journal) ? readJournal(journal).get(LABELS.name) : undefined;
    return use((id) => (labels?.get(id)?.value as Label | undefined)?.name);
  });
}

function fromStore<Result>(data: string, use: (nameOf: NameOf) => Result): Result {
  const database = Database.open(data);
  try {
    const facts = factsOf(database, database.refresh().revision);
    return use((id) => facts.get(LABELS, [id])?.name);
  } finally {
    database.release();
  }
}

/** LMDB makes a lock file beside the path that it opens, so a store that has none is opened through a link. */
function fromUnusedStore<Result>(data: string, use: (nameOf: NameOf) => Result): Result {
  const scratch = mkdtempSync(join(tmpdir(), 'cordon-'));
  try {
    symlinkSync(data, join(scratch, DATA));
    return fromStore(join(scratch, DATA), use);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
