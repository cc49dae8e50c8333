import { expect, test } from 'vitest';
import { createGate } from '../../src/gate/index.ts';
import { cordon } from '../support/cli.ts';
import { saved } from '../support/scenarios.ts';

const POLICY = `agents:
  buyer: &trader
    owner: ana
    rules: [{ action: tool_call, tool: [offer, note, order], decision: allow }]
  seller: *trader
tools:
  offer:
    declassify: { price: { gt: 0, lte: 1024, step: 1 }, item: { one_of: [bike, boat] } }
  note:
    declassify: { text: { matches: ".*" } }
  order:
    declassify: { account: { from: "tool:catalogue.account" } }
audiences:
  let_in: limits/*
  leave: { message: ask, file: freely, protected: never }
`;

test('check shows where content can flow, and warns of wide ways without failing', async () => {
  const file = saved(POLICY, 'p.yaml');
  const { code, stdout, stderr } = await cordon(['check', file]);
  expect(code).toBe(0);
  expect(stdout.split('\n').map((line) => line.trim().replace(/ +/g, ' '))).toEqual(
    expect.arrayContaining([
      "messages, tools' results, files: in declared fields, or with an approval",
      'protected items: only in declared fields',
      'what is let in (file), to the conversation: to anyone, as free text',
      'buyer, seller',
      'in: items let in limits/*',
      'out: free text; declared fields of offer, note, order',
      'offer 12 bits price 10; item 1; order 1',
      'note no limit text unlimited',
      'order 0 bits + origins account (a value of tool:catalogue.account)',
    ]),
  );
  expect(stderr.match(/p\.yaml:\d+: [\w.]+/g)).toEqual([
    'p.yaml:15: audiences.leave.file',
    'p.yaml:10: tools.note.declassify.text',
  ]);

  const warnings = [];
  createGate({ policy: file, onWarning: (warning) => warnings.push(warning) });
  expect(warnings).toEqual([]);
});

test("the example policies and the delegation suite's get no warning", async () => {
  const { code, stderr } = await cordon([
    'check',
    'examples/policies',
    'examples/agentdojo',
    'suites/delegation/policy',
  ]);
  expect([code, stderr]).toEqual([0, '']);
});
