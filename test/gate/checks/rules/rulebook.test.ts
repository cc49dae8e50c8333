import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gateOf, project } from './harness.ts';
import { decide } from './model.ts';

const RUNS = { seed: 1, numRuns: 150 };
const one = fc.constantFrom;
const upTo = (maxLength, item, minLength = 0) => fc.array(item, { minLength, maxLength, size: 'max' });
const joined = (separator, ...parts) => fc.tuple(...parts).map((all) => all.flat().filter(Boolean).join(separator));
const often = (usual, rare) => fc.oneof({ arbitrary: usual, weight: 9 }, { arbitrary: rare, weight: 1 });
const oneOrTwo = (item) => fc.oneof(item, upTo(2, item, 1));

const folder = one('a', 'b');
const file = one('x.ts', 'y.ts', '.env', 'Makefile');
const glob = often(
  joined(
    '/',
    one('', '', '*', '**'),
    upTo(2, one('a', 'b', '?', '{a,b}', '**')),
    fc.oneof(file, one('**', '*', '*.ts', '*.env', 'a/')),
  ),
  joined('/', upTo(2, folder, 1)),
);
const program = one('git', 'npm');
const words = upTo(2, one('push', 'test'));
const port = one('', '', '443', '8443');
const name = one('pay', 'post', 'mail');
const names = oneOrTwo(often(name, one('p*', '*l', '*')));
const bound = fc.integer({ min: 1, max: 4 });

const CONDITIONS = {
  file_read: { path: oneOrTwo(glob) },
  file_write: { path: oneOrTwo(glob) },
  shell_execute: { command: oneOrTwo(often(joined(' ', program, words, one('', '*')), one('**'))) },
  network_request: {
    host: oneOrTwo(
      joined(
        ':',
        one('a.test', 'b.a.test', '*.a.test', '*.test', '*', '192.0.2.1', '192.0.2.0/24', '192.0.2.128/25'),
        port,
      ),
    ),
  },
  tool_call: {
    tool: names,
    args: fc.record({ amount: fc.oneof(fc.record({ lt: bound }), fc.record({ gte: bound })) }),
  },
  agent_invoke: { target: names },
};

const path = joined('/', one('', '', '', '.', 'b/..', '../root', '../other'), upTo(2, folder), file);
const SUBJECTS = {
  file_read: { path },
  file_write: { path },
  shell_execute: { command: joined(' ', program, words) },
  network_request: {
    url: joined(':', one('a.test', 'B.a.test', 'ba.test', 'example.com', '192.0.2.1', '192.0.2.200'), port).map(
      (host) => `https://${host}`,
    ),
  },
  tool_call: { tool: name, args: fc.record({ amount: often(bound, one('2', undefined)) }) },
  agent_invoke: { target: name },
};

const ACTIONS = Object.keys(CONDITIONS);
const ruleOf = (action) =>
  fc
    .tuple(
      fc.record({ action: one(action), decision: one('allow', 'ask', 'deny') }),
      often(fc.record(CONDITIONS[action]), one({})),
      often(one({}), fc.record({ expires: one('2001-01-01', '2999-01-01') })),
    )
    .map((parts) => Object.assign({}, ...parts));

/** A policy on few actions crowds their indexes, and one on all of them mixes them. */
const cases = fc
  .oneof(fc.subarray(ACTIONS, { minLength: 1, maxLength: 2 }), one(ACTIONS))
  .chain((actions) =>
    fc.tuple(
      upTo(40, fc.oneof(...actions.map(ruleOf))),
      upTo(30, fc.oneof(...actions.map((action) => fc.record({ action: one(action), ...SUBJECTS[action] }))), 30),
    ),
  );

const tree = () => project({ files: ['a/a/x.ts', 'a/b/x.ts', 'b/a/x.ts', 'b/b/x.ts'] }).root;

test('the indexed engine gives the decision and the rule that a plain reading of the policy does', () => {
  const root = tree();
  const seen = { allow: 0, ask: 0, deny: 0, default: 0 };
  const law = fc.property(cases, ([rules, requests]) => {
    const gate = gateOf(rules, { root });
    for (const request of requests) {
      const { decision, rule } = gate.check(request);
      expect({ decision, rule }, JSON.stringify(request)).toEqual(decide(rules, request, root));
      seen[rule === null ? 'default' : decision]++;
    }
  });
  fc.assert(law, RUNS);
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(RUNS.numRuns * 3);
});

/** A value of another type meets no allow rule, so even a shadowed deny rule still holds it. */
const isPlain = ({ path, args }) => !path?.includes('other') && typeof args?.amount !== 'string';

test('a rule that is said to be shadowed decides no plainly spelt request inside the root', () => {
  const root = tree();
  let warned = 0;
  const law = fc.property(cases, ([rules, requests]) => {
    const warnings = [];
    const gate = gateOf(rules, { root, onWarning: (text) => warnings.push(text) });
    const shadowed = warnings.flatMap((text) => /(rules\[\d+\]): it is shadowed/.exec(text)?.[1] ?? []);
    warned += shadowed.length;
    for (const request of requests.filter(isPlain))
      expect(shadowed, JSON.stringify(request)).not.toContain(gate.check(request).rule);
  });
  fc.assert(law, RUNS);
  expect(warned).toBeGreaterThan(RUNS.numRuns);
});
