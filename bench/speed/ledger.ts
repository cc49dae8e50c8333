/** The production ledger against bare loops that do the least that the job allows. */
import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { fsyncSync, openSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { createGate } from '../../dist/gate/index.js';
import { Log } from '../../dist/ledger/log.js';
import { segmentsOf } from '../../dist/ledger/segments.js';
import { createSigner } from '../../dist/ledger/signing.js';
import { verifyLog } from '../../dist/ledger/verify-log.js';
import { compare, type Figure, type Work } from './measure.ts';

const MILLION = 1_000_000;

/** About 400 bytes once stored. */
const ENTRY = {
  type: 'decision',
  agent: 'docs-writer',
  run: '0b5c6f0e-7a53-4a1d-9a57-3f1f1d5b8e21',
  tenant: 'example-tenant',
  requester: 'someone@example.com',
  action: 'tool_call',
  name: 'write_file',
  digest: 'f'.repeat(32),
  decision: 'allow',
  rule: 'rules[12]',
  policy: 'a'.repeat(12),
};

function bareAppends(file: string, batch: number): Work {
  const descriptor = openSync(file, 'a');
  let [seq, prev] = [0, '0'.repeat(64)];
  return () => {
    const at = new Date().toISOString();
    let text = '';
    for (let index = 0; index < batch; index++) {
      const line = JSON.stringify({ seq: seq++, prev, at, ...ENTRY });
      prev = hash('sha256', line);
      text += `${line}\n`;
    }
    writeSync(descriptor, text);
    fsyncSync(descriptor);
    return batch;
  };
}

const times = async (count: number, work: () => Promise<unknown>): Promise<number> =>
  (await Promise.all(Array.from({ length: count }, work))).length;

export async function benchAppends(folder: string): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const batch of [1, 10, 100]) {
    const log = new Log(join(folder, `log-${batch}.jsonl`), { signer: createSigner() });
    const bare = bareAppends(join(folder, `bare-${batch}.jsonl`), batch);
    const measured = await compare(() => times(batch, () => log.append(ENTRY)), bare);
    figures.push({ what: `durable appends in batches of ${batch}, to a bare loop`, least: 0.5, ...measured });
    await log.close();
  }
  const policy = { rules: [{ action: 'tool_call', tool: 'note', decision: 'allow' }] };
  const gate = createGate({ policy, ledger: join(folder, 'gate.jsonl') });
  const run = (): Promise<void> => gate.run({ action: 'tool_call', tool: 'note', args: { text: 'hello' } }, () => {});
  const whole = await compare(async () => 2 * (await times(100, run)), bareAppends(join(folder, 'bare.jsonl'), 100));
  await gate.close();
  return [...figures, { what: 'records from gate.run, 100 at once, to a bare loop', least: 0.6, ...whole }];
}

async function written(file: string, count: number): Promise<string> {
  const log = new Log(file, { signer: createSigner() });
  for (let done = 0; done < count; done += 500) await times(500, () => log.append(ENTRY));
  await log.close();
  return file;
}

function bareVerify(file: string): number {
  let [count, prev] = [0, '0'.repeat(64)];
  for (const name of [...segmentsOf(file), file]) {
    const bytes = readFileSync(name);
    for (let start = 0, end = bytes.indexOf(10); end >= 0; start = end + 1, end = bytes.indexOf(10, start)) {
      const line = bytes.toString('utf8', start, end);
      if (JSON.parse(line).prev !== prev) throw new Error('The chain is broken.');
      prev = hash('sha256', line);
      count++;
    }
  }
  return count;
}

async function verify(file: string): Promise<number> {
  const { flaw, head } = await verifyLog(file);
  if (flaw) throw new Error(flaw);
  return head.count;
}

/** The peak memory of a process that does nothing else, in MiB. */
function peakMemory(file: string): number {
  const module = JSON.stringify(new URL('../../dist/ledger/verify-log.js', import.meta.url).href);
  const script = `const { flaw } = await (await import(${module})).verifyLog(process.argv[1]);
    if (flaw) throw new Error(flaw);
    console.log(/VmHWM:\\s*(\\d+)/.exec(fs.readFileSync('/proc/self/status', 'utf8'))[1]);`;
  return (
    Number(execFileSync(process.execPath, ['--input-type=module', '-e', `import fs from 'node:fs'; ${script}`, file])) /
    1024
  );
}

export async function benchVerification(folder: string): Promise<Figure[]> {
  const large = await written(join(folder, 'million.jsonl'), MILLION);
  const speed = await compare(
    () => verify(large),
    () => bareVerify(large),
    3,
    0,
  );
  const [many, few] = [peakMemory(large), peakMemory(await written(join(folder, 'fifth.jsonl'), MILLION / 5))];
  return [
    { what: 'verifying a million records, to a bare parse and hash', least: 0.6, ...speed },
    {
      what: 'its peak memory, to that for 200,000',
      most: 1.25,
      ratio: many / few,
      detail: `${many | 0} against ${few | 0} MiB`,
    },
  ];
}
