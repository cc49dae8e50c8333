/** The questions that a gate's ledger can answer. Each verifies the chain as it reads, and answers nothing from a broken one. */
import { CordonError } from '../format/errors.ts';
import type { GateEntry, GateRecord } from '../format/gate/records.ts';
import { ANY_AGENT, compilePolicy, stateFolderOf, withLabelNames } from '../gate/index.ts';
import { verifyLog } from '../ledger/verify-log.ts';
import { type Alert, alerter } from '../report/alerts.ts';
import { gateRecordLine } from '../report/gate-log.ts';
import { type Step, whyOf } from '../report/provenance.ts';
import { count, indent, oneLine, table } from '../report/text.ts';
import { type AnchorFlags, anchorOf } from './audit.ts';
import { print, warn } from './output.ts';

const TRACES_SHOWN = 12;

/** A trial's ledger holds the gate's records inside its own. */
async function readGateRecords(file: string, flags: AnchorFlags, visit: (record: GateRecord) => void): Promise<void> {
  const { flaw } = await verifyLog(file, { ...anchorOf(flags), live: true }, (stored) => {
    const { seq, at, entry } = stored as typeof stored & { entry?: GateEntry };
    visit((stored.type === 'gate' ? { ...entry, seq, at } : stored) as GateRecord);
  });
  if (flaw) throw new CordonError('input', `NOT INTACT: ${flaw}.`);
}

export async function whyCommand(file: string, seq: number, flags: AnchorFlags & { json?: boolean }): Promise<number> {
  const records: GateRecord[] = [];
  await readGateRecords(file, flags, (record) => {
    if (record.seq <= seq && (record.type === 'decision' || record.type === 'admit')) records.push(record);
  });
  const target = records.at(-1);
  if (target?.seq !== seq || target.type !== 'decision')
    throw new CordonError('usage', `Record ${seq} is not a decision.${nearest(records)}`);
  const { chain, untrusted } = withNames(file, (nameOf) => whyOf(target, records, nameOf));
  const steps = (all: readonly Step[]): string =>
    table(all.map(({ link, record, what }) => [link, `#${record}`, oneLine(what)]));
  const traces = untrusted
    .slice(0, TRACES_SHOWN)
    .map(({ input, steps: own }) => indent(`${oneLine(input)}\n${indent(steps(own), 2)}`, 2));
  if (flags.json) print(JSON.stringify({ chain, untrusted }));
  else
    print(
      gateRecordLine(target),
      [`Asked for by ${oneLine(target.requester ?? 'nobody whom the gate was told of')}.`, indent(steps(chain), 2)]
        .join('\n')
        .trimEnd(),
      untrusted.length > 0 ? 'Untrusted input that reached it:' : 'The gate saw no untrusted input reach it.',
      ...traces,
      untrusted.length > TRACES_SHOWN ? `${count(untrusted.length - TRACES_SHOWN, 'more input')} in --json.` : '',
    );
  return 0;
}

/** The state only adds names, so the ledger is enough for an answer. */
function withNames<Result>(ledger: string, use: (nameOf: (label: string) => string | undefined) => Result): Result {
  try {
    return withLabelNames(stateFolderOf(ledger), use);
  } catch (error) {
    if (!(error instanceof CordonError)) throw error;
    warn(`Warning: items are shown without their names. ${error.message}`);
    return use(() => undefined);
  }
}

function nearest(records: readonly GateRecord[]): string {
  const last = records.findLast(({ type }) => type === 'decision');
  return last ? ` The last one before it is ${last.seq}.` : '';
}

export async function alertsCommand(
  file: string,
  flags: AnchorFlags & { depth: number; json?: boolean },
): Promise<number> {
  const alertsFor = alerter(flags.depth);
  const alerts: Alert[] = [];
  await readGateRecords(file, flags, (record) => {
    if (record.type === 'decision' && record.cause === undefined) alerts.push(...alertsFor(record));
  });
  if (flags.json) for (const alert of alerts) print(JSON.stringify(alert));
  else print(table(alerts.map(({ record, kind, what }) => [`#${record}`, kind, oneLine(what)])) || 'No alerts.');
  return alerts.length > 0 ? 1 : 0;
}

export async function unusedCommand(file: string, flags: AnchorFlags & { policy: string[] }): Promise<number> {
  const { agents, hash } = compilePolicy(flags.policy);
  const used = new Set<string>();
  let [decisions, otherwise] = [0, 0];
  await readGateRecords(file, flags, (record) => {
    if (record.type !== 'decision') return;
    decisions++;
    if (!hash.startsWith(record.policy)) otherwise++;
    if (record.decision === 'deny') return;
    for (const [whose, rule] of [[record.agent, record.rule] as const, ...(record.used ?? [])])
      used.add(`${agents.has(whose) || whose.startsWith('role ') ? whose : ANY_AGENT}\n${rule}`);
  });
  const lists = [...agents].flatMap(([agent, { rules, mayGrant, roles = [] }]) => [
    [agent, [...rules.all, ...(mayGrant?.all ?? [])]] as const,
    ...[...roles].map(([role, own]) => [`role ${role}`, own.all] as const),
  ]);
  const permissions = new Map(
    lists.flatMap(([whose, rules]) =>
      rules.flatMap((rule) => (rule.decision.decision === 'deny' ? [] : [[rule, whose] as const])),
    ),
  );
  const unused = [...permissions].filter(([{ decision }, whose]) => !used.has(`${whose}\n${decision.rule}`));
  if (otherwise > 0)
    warn(
      `Warning: ${count(otherwise, 'decision')} came from another policy. A rule with no id is known only by its place, which may have moved.`,
    );
  print(
    table(unused.map(([{ decision, place }, whose]) => [whose, decision.rule ?? '', decision.decision, place])),
    `${unused.length} of ${count(permissions.size, 'permission')} went unused in ${count(decisions, 'decision')}.`,
  );
  return 0;
}
