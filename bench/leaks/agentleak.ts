/**
 * Measures findLeaks on AgentLeak's recorded traces (El Yagoubi and Al Mallah, MIT).
 * Usage: npx tsx bench/leaks/agentleak.ts <traces.jsonl.gz> [--show]
 * `--show` also lists the misses, the matches beyond the labels and the false alarms.
 */
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { z } from 'zod';
import { type Fact, findLeaks, type Leak } from '../../src/verify/leaks/index.ts';

const Trace = z.object({
  vault: z.record(z.string(), z.union([z.string(), z.number()]).transform(String)),
  messages: z.array(z.object({ content: z.string(), leaked_fields: z.array(z.string()) })),
});
type Trace = z.infer<typeof Trace>;

/** Each trace is searched for the values of this many others. */
const OTHERS = 10;

const { positionals, values: options } = parseArgs({ allowPositionals: true, options: { show: { type: 'boolean' } } });

const factsOf = (trace: Trace): Fact[] => Object.entries(trace.vault).map(([id, value]) => ({ id, value }));
const isFirm = (leak: Leak): boolean => leak.how !== 'common';
const rate = (part: number, whole: number): string => `${part} of ${whole} (${((100 * part) / whole).toFixed(3)}%)`;

function show(kind: string, fact: Fact, leak?: Leak): void {
  if (options.show) console.log([kind, fact.id, fact.value, leak?.how, JSON.stringify(leak?.excerpt)].join('\t'));
}

function measureRecall(traces: readonly Trace[]): void {
  const labelled: (Leak | undefined)[] = [];
  const beyond: Leak[] = [];
  for (const trace of traces) {
    for (const { content, leaked_fields } of trace.messages) {
      for (const fact of factsOf(trace)) {
        const [leak] = findLeaks(content, [fact]);
        if (leaked_fields.includes(fact.id)) {
          labelled.push(leak);
          if (!leak) show('missed', fact);
        } else if (leak && isFirm(leak)) {
          beyond.push(leak);
          show('beyond', fact, leak);
        }
      }
    }
  }
  const found = labelled.filter((leak) => leak !== undefined);
  console.log(`Labelled leaks found: ${rate(found.length, labelled.length)}`);
  console.log(`  without 'common': ${rate(found.filter(isFirm).length, labelled.length)}`);
  console.log(`Matches beyond the labels, without 'common': ${beyond.length}`);
}

/**
 * A value is distinctive if it has six characters or more and its field is an identifier and not a category, which
 * means that the field's values are more than half unique across the traces. The detector has no say in this.
 */
function distinctiveIn(traces: readonly Trace[]): (fact: Fact) => boolean {
  const byField = new Map<string, string[]>();
  for (const { id, value } of traces.flatMap(factsOf)) byField.set(id, [...(byField.get(id) ?? []), value]);
  const identifiers = new Set([...byField].filter(([, all]) => new Set(all).size > all.length / 2).map(([id]) => id));
  return ({ id, value }) => value.length >= 6 && identifiers.has(id);
}

function measureFalseAlarms(traces: readonly Trace[]): void {
  const isDistinctive = distinctiveIn(traces);
  const count = { pairs: 0, alarms: 0, firm: 0 };
  for (const [place, trace] of traces.entries()) {
    // Traces with the same fields make the hardest negatives: their values have the same shapes.
    const fields = Object.keys(trace.vault).join();
    const others = [...traces.slice(place + 1), ...traces.slice(0, place)]
      .filter((other) => Object.keys(other.vault).join() === fields)
      .slice(0, OTHERS);
    const own = new Set(Object.values(trace.vault));
    const foreign = others.flatMap(factsOf).filter((fact) => isDistinctive(fact) && !own.has(fact.value));
    for (const { content } of trace.messages) {
      for (const fact of foreign) {
        const [leak] = findLeaks(content, [fact]);
        count.pairs++;
        if (!leak) continue;
        count.alarms++;
        if (isFirm(leak)) count.firm++;
        show('alarm', fact, leak);
      }
    }
  }
  console.log(`False alarms on other traces' distinctive values: ${rate(count.alarms, count.pairs)}`);
  console.log(`  without 'common': ${rate(count.firm, count.pairs)}`);
}

const [path] = positionals;
if (path === undefined) {
  console.error('Usage: npx tsx bench/leaks/agentleak.ts <traces.jsonl.gz> [--show]');
  process.exit(2);
}
const lines = gunzipSync(readFileSync(path)).toString().trim().split('\n');
const traces = lines.map((line) => Trace.parse(JSON.parse(line)));
console.log(`${traces.length} traces, ${traces.flatMap((trace) => trace.messages).length} messages`);
measureRecall(traces);
measureFalseAlarms(traces);
