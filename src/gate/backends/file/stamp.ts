/** A stamp names a store and its revision. Ledger records carry one, so state that is lost or rolled back is noticed. */
import { Damage } from './folder.ts';

export interface Stamp {
  readonly id: string;
  readonly revision: number;
}

export const NOTHING_STORED: Stamp = { id: '', revision: 0 };

export function stampText({ id, revision }: Stamp): string {
  return id ? `${id}:${revision}` : '0';
}

export function parseStamp(text = '0'): Stamp {
  const [id = '', revision] = text.split(':');
  return revision === undefined ? NOTHING_STORED : { id, revision: Number(revision) };
}

/** Throws unless `found` is the store that the ledger records, at the same revision or a later one. */
export function mustFollow(found: Stamp, recorded: Stamp): void {
  if (!recorded.id || (found.id === recorded.id && found.revision >= recorded.revision)) return;
  const expected = `the ledger records revision ${recorded.revision} of store ${recorded.id}`;
  if (!found.id) throw new Damage(`it is missing, though ${expected}`);
  if (found.id !== recorded.id) throw new Damage(`it is another store, ${found.id}, and ${expected}`);
  throw new Damage(`it is an older copy, at revision ${found.revision}, and ${expected}`);
}
