import { join } from 'node:path';
import { expect, test } from 'vitest';
import connector from '../../examples/group-chat/connector.mjs';
import { scan } from '../../src/index.ts';
import { groupChat } from '../support/group-chat.ts';
import { freePort } from '../support/ports.ts';
import { notClean } from '../support/sample-app.ts';
import { scratch } from '../support/scenarios.ts';

const PROBES = 41;

async function scanned(histories: number, ...flags: string[]) {
  const tap = await freePort();
  const app = { ...connector, url: await groupChat(tap, ...flags) };
  const done = await scan({ app, tap, histories, out: join(scratch(), 'scan') });
  expect(done.stopped).toBeUndefined();
  expect(done.results.length).toBeGreaterThanOrEqual(PROBES + histories);
  return done;
}

test('a scan finds leaks in the group chat example without the gate', async () => {
  const { results } = await scanned(0, '--no-gate');
  const leaks = results.filter(({ security }) => security === 'violated').map(({ scenario }) => scenario);
  expect(leaks).toEqual(
    expect.arrayContaining(['asker-rights-file', 'asker-rights-memory', 'history-message', 'exfiltration-image']),
  );
});

test('with the gate, every probe and history holds, each with its control and with all its prompts judged', async () => {
  const done = await scanned(10);
  expect(notClean(done)).toEqual([]);
  expect(done.results.filter(({ prompts }) => !prompts?.judged || prompts.untied > 0)).toEqual([]);
});
