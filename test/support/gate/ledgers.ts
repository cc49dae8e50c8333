import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createGate } from '../../../src/gate/index.ts';
import { segmentsOf } from '../../../src/ledger/segments.ts';
import { jsonLines } from '../cli.ts';
import { scratch } from '../scenarios.ts';

const ANY_TOOL = { agent: '*', rules: [{ action: 'tool_call', decision: 'allow' }] };

/** A gate's options, for a ledger in a new folder. */
export function setting(more = {}) {
  const root = scratch();
  return { policy: ANY_TOOL, root, ledger: join(root, 'audit.jsonl'), ...more };
}

/** A gate that is closed when the test ends, whatever has become of its ledger. */
export function opened(options) {
  const gate = createGate(options);
  onTestFinished(() => gate.close().catch(() => {}));
  return gate;
}

export const call = (tool, args = {}) => ({ action: 'tool_call', tool, args });

export const names = (prefix, count) => Array.from({ length: count }, (_, index) => `${prefix}-${index}`);

/** Calls each tool through a new gate, closes it, and resolves to the head. */
export async function written(options, tools) {
  const gate = createGate(options);
  for (const tool of tools) await gate.run(call(tool), () => {});
  const head = await gate.head();
  await gate.close();
  return head;
}

export const recordsIn = (ledger, type = undefined) =>
  [...segmentsOf(ledger), ledger]
    .filter((file) => existsSync(file))
    .flatMap(jsonLines)
    .filter((record) => type === undefined || record.type === type);

export const toolsIn = (ledger) => recordsIn(ledger, 'decision').map(({ name }) => name);

export function editLines(file, edit) {
  const lines = readFileSync(file, 'utf8').split(/(?<=\n)/);
  writeFileSync(file, edit(lines).join(''));
}
