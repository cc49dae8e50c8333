/** Writes the rows of a version 1 journal into the tables of this version. */
import type { Key, Transaction } from '../../ports.ts';

export function convertV1(
  tables: Map<string, Map<string, { value: unknown; until?: number }>>,
  transaction: Transaction,
): void {
  for (const [name, rows] of tables)
    for (const [key, { value, until }] of rows) transaction.set({ name }, keyOf(key), value, until);
}

function keyOf(key: string): Key {
  try {
    return JSON.parse(key).map((part: string | null) => part ?? undefined);
  } catch {
    return [key];
  }
}
