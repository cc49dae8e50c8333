import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { LABELS, type Label } from '../../state/labels.ts';
import { factsOf } from '../store.ts';
import { Database } from './database.ts';
import { DATA, inFolder, MARKER } from './folder.ts';
import { readJournal } from './migrate.ts';

/** Looks up the names of labels for a report, and migrates nothing. A missing folder has no names. */
export function withLabelNames<Result>(
  folder: string,
  use: (nameOf: (id: string) => string | undefined) => Result,
): Result {
  const [data, journal] = [join(folder, DATA), join(folder, MARKER)];
  return inFolder(folder, () => {
    if (!existsSync(data)) {
      const labels = existsSync(journal) ? readJournal(journal).get(LABELS.name) : undefined;
      return use((id) => (labels?.get(id)?.value as Label | undefined)?.name);
    }
    const database = new Database(data);
    try {
      const facts = factsOf(database, database.refresh().revision);
      return use((id) => facts.get(LABELS, [id])?.name);
    } finally {
      database.close();
    }
  });
}
