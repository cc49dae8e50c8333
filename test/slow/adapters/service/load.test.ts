import { Agent } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { cordon } from '../../../support/cli.ts';
import { call, recordsIn } from '../../../support/gate/ledgers.ts';
import { scratch } from '../../../support/scenarios.ts';
import { send, startService } from '../../../support/service.ts';

const [CONNECTIONS, PAYMENTS, KILLS, ANSWERS_PER_LIFE] = [64, 200, 4, 1500];

const POLICY = {
  agent: 'clerk',
  rules: [
    { action: 'tool_call', tool: 'pay-*', decision: 'ask' },
    { action: 'tool_call', decision: 'allow' },
  ],
};

test('under load with kill -9, no acknowledged record is lost and no approval is used twice', async () => {
  const root = scratch();
  const begin = () => startService(POLICY, { root, flags: ['--port', '0', '--rate', '1000000'] });
  const agent = new Agent({ keepAlive: true });
  onTestFinished(() => agent.destroy());
  let service = await begin();
  const [ops, token] = [await service.as({ operator: 'lena' }), await service.tokenFor({ agent: 'clerk' })];
  for (let n = 0; n < PAYMENTS; n++)
    expect(await ops('approve', { request: call(`pay-${n}`) })).toMatchObject({ status: 200 });

  const [permitted, reported] = [[], []];
  let [sent, cutOff] = [0, 0];
  const post = (route, body) => send(service.address, `/v1/${route}`, { token, body, agent });
  const use = async (name) => {
    const { status, body } = await post('decide', { request: call(name) });
    if (status !== 200) return expect(body.code).toBe('denied');
    permitted.push({ name, seq: body.record });
    if ((await post('outcome', { ticket: body.ticket, ok: true })).status === 200) reported.push(body.record);
  };
  // Several connections race for each payment at once, and every life of the server tries the earlier ones again.
  for (let life = 0; life < KILLS; life++) {
    let answers = 0;
    const lane = async () => {
      for (;;) {
        const n = sent++;
        const front = Math.floor(n / 32);
        await use(n % 8 === 0 ? `pay-${front}` : n % 8 === 1 ? `pay-${n % (front + 1)}` : `work-${n}`);
        if (++answers === ANSWERS_PER_LIFE) service.stop();
      }
    };
    const ends = await Promise.allSettled(Array.from({ length: CONNECTIONS }, lane));
    for (const { reason } of ends)
      expect(['ECONNRESET', 'ECONNREFUSED', 'EPIPE'], String(reason)).toContain(reason.code);
    cutOff += ends.filter(({ reason }) => reason.code !== 'ECONNREFUSED').length;
    await service.stop();
    service = await begin();
  }
  for (let n = 0; n < PAYMENTS; n++) await use(`pay-${n}`);
  await service.stop('SIGTERM');

  const records = recordsIn(service.ledger);
  expect(cutOff).toBeGreaterThan(KILLS);
  expect(permitted.length).toBeGreaterThan(KILLS * ANSWERS_PER_LIFE * 0.7);
  expect(permitted.filter(({ name, seq }) => records[seq]?.name !== name || records[seq].decision !== 'allow')).toEqual(
    [],
  );
  const outcomes = new Set(records.filter(({ type }) => type === 'outcome').map(({ cause }) => cause));
  expect(reported.filter((seq) => !outcomes.has(seq))).toEqual([]);

  const paid = records
    .filter(({ name, decision }) => name?.startsWith('pay-') && decision === 'allow')
    .map(({ name }) => name);
  expect(paid).toEqual([...new Set(paid)]);
  // A kill between using an approval up and recording the decision loses that approval, which is the safe side.
  expect(paid.length).toBeGreaterThanOrEqual(PAYMENTS - KILLS * 8);
  expect(await cordon(['audit', 'verify', service.ledger])).toMatchObject({ code: 0 });
});
