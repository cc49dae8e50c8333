import { expect, test } from 'vitest';
import { cordon } from '../support/cli.ts';
import { opened, setting } from '../support/gate/ledgers.ts';
import { runJob, startTogether, until } from '../support/gate/processes.ts';
import { got } from './checks/audiences/office.ts';

const chatting = () => setting({ policy: { agent: 'helper', rules: [] } });

async function expectKept(options, spaces) {
  const gate = opened(options);
  for (const space of spaces) {
    const ids = [`${space}/ask`, `${space}/reply`];
    expect(await got(gate.session({ requester: 'ada' }), ...ids)).toEqual(ids);
    expect(await got(gate.session({ requester: `leaver-${space.split('-')[1]}` }), ...ids)).toEqual([]);
  }
  await gate.close();
  expect((await cordon(['audit', 'verify', options.ledger])).code).toBe(0);
}

test('gates on one folder that are all killed lose no label, reply or removal that was acknowledged', async () => {
  const options = chatting();
  const jobs = await startTogether(['a', 'b', 'c'].map((prefix) => ({ job: 'chat', options, prefix })));
  await until(() => jobs.every(({ lines }) => lines.length >= 10));
  expect(await Promise.all(jobs.map((job) => job.kill()))).toEqual(Array(3).fill('SIGKILL'));
  await expectKept(
    options,
    jobs.flatMap(({ lines }) => lines),
  );
});

test('a gate whose disk fills up refuses, and loses nothing that was acknowledged', async () => {
  const options = chatting();
  const lines = await runJob({ job: 'chat', options, prefix: 'a', blocks: 1100 });
  const full = lines.indexOf('evidence');
  expect(full).toBeGreaterThan(0);
  await expectKept(options, lines.slice(0, full));
});
