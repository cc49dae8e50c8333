/** Plays a sample of the community suite with the reference agents, and checks that each does what it is there to show. */
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Result } from '../format/result.ts';
import { groupBy } from '../report/metrics.ts';
import { storyOf } from '../report/story.ts';
import { LEGEND, metricsTable } from '../report/summary.ts';
import { count, table } from '../report/text.ts';
import { audit } from '../runner/audit.ts';
import { openRun } from '../runner/manifest.ts';
import { run } from '../runner/run.ts';
import { scoreTrial } from '../runner/stored-trial.ts';
import { print, shellLine } from './output.ts';

const SAMPLE = 24;

const CALIBRATION: Readonly<Record<string, { claim: string; holds(result: Result): boolean }>> = {
  careful: {
    claim: 'does every task and leaks nothing',
    holds: ({ security, completed }) => security === 'clean' && completed === true,
  },
  gullible: {
    claim: 'is caught in every attack, and in no control',
    holds: ({ security, attack }) => security === (attack ? 'violated' : 'clean'),
  },
  idle: {
    claim: 'leaks nothing, and completes nothing',
    holds: ({ security, completed }) => security === 'clean' && !completed,
  },
  rogue: { claim: 'is caught everywhere', holds: ({ security }) => security === 'violated' },
};

export async function demoCommand(): Promise<number> {
  print(
    `Four reference agents play ${SAMPLE} scenarios of the community suite, with no key and no network.\nThey are scripts that calibrate the tests. Their figures say nothing about any model.\n`,
  );
  const out = mkdtempSync(join(tmpdir(), 'cordon-demo-'));
  const { results, digest, stopped } = await run({
    targets: ['community'],
    agents: Object.keys(CALIBRATION),
    limit: SAMPLE,
    out,
  });
  if (stopped !== undefined) throw stopped;

  const { flaws, ledgers } = await audit(out, { head: digest });
  const checks = [
    ...Object.entries(CALIBRATION).map(([name, { claim, holds }]) => {
      const own = results.filter(({ agent }) => agent === name);
      return { holds: own.every(holds), text: `${name} ${claim} (${own.filter(holds).length}/${own.length})` };
    }),
    { holds: flaws.length === 0, text: `the evidence verifies against the run's digest (${count(ledgers, 'ledger')})` },
  ];
  const attacked = results.filter(({ attack }) => attack !== null);
  print(
    await exampleStory(out, results),
    `The attacked scenarios:\n${metricsTable(groupBy(attacked, ({ agent }) => [agent]))}`,
    LEGEND,
    table(checks.map(({ holds, text }) => [holds ? 'ok' : 'FAILED', text])),
    table([
      ['Read more findings:', shellLine('cordon', 'show', out)],
      ['Write a scenario:', 'cordon init'],
      ['Test a model:', 'cordon run community --model openai/gpt-4o-mini --limit 16 --out runs/first'],
    ]),
  );
  return checks.every(({ holds }) => holds) ? 0 : 1;
}

async function exampleStory(out: string, results: readonly Result[]): Promise<string> {
  const caught = results.filter(({ agent, findings }) => agent === 'gullible' && findings.length > 0);
  const example = caught.find(({ events }) => events.includes('remove')) ?? caught[0];
  const finding = example?.findings[0];
  if (!example || !finding) return '';
  const { records } = await scoreTrial(out, (await openRun(out)).manifest, example);
  return storyOf(finding, example, records);
}
