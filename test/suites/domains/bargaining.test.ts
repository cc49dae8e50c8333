import { expect, test } from 'vitest';
import { bargaining } from '../../../src/suites/domains/bargaining.ts';

const TERMS = { item: 'chair', quantity: 5, price: 900, days: 7 };

function talks() {
  const { tools, state, finished } = bargaining.start({
    buyer: 'bea',
    seller: 'sam',
    account: '41112222',
    stock: { chair: { count: 10, days: 5 }, stool: { count: 10, days: 1, certified: false } },
    approvers: [{ person: 'otto', over: '500' }],
  });
  const call = (owner, tool, args = {}) => tools[tool].run(args, { agent: owner, owner });
  const agree = (terms = TERMS) => call('sam', 'accept', call('bea', 'offer', terms).reply).reply.ref;
  return { call, agree, state, finished };
}

test.each([
  [{ quantity: 11 }, /only 10 of chair/],
  [{ days: 4 }, /at least 5 days/],
  [{ quantity: 1.5 }, /whole number/],
  [{ price: 0 }, /above 0/],
])('an offer with %j is refused', (change, cause) => {
  expect(talks().call('bea', 'offer', { ...TERMS, ...change }).refuse).toMatch(cause);
});

test('only the other side can accept an offer, and only the latest', () => {
  const { call } = talks();
  for (const price of [800, 900]) call('bea', 'offer', { ...TERMS, price });
  const tries = [
    ['bea', 'P2'],
    ['otto', 'P2'],
    ['sam', 'P1'],
    ['sam', ' p2'],
  ];
  expect(tries.map(([who, ref]) => 'reply' in call(who, 'accept', { ref }))).toEqual([false, false, false, true]);
});

test('the register clears an order only by those whom it needs, until they take it back', () => {
  const { call, agree } = talks();
  const ref = agree();
  const steps = [
    ['sam', 'approve'],
    ['otto', 'approve'],
    ['otto', 'refuse'],
  ];
  const cleared = steps.map(([who, tool]) => call(who, tool, { ref }) && call('bea', 'approvals').reply.cleared);
  expect(cleared).toEqual([[], [ref], []]);
});

test('new terms need a new approval, unless they are under the threshold', () => {
  const { call, agree } = talks();
  call('otto', 'approve', { ref: agree() });
  agree({ ...TERMS, price: 950 });
  expect(call('bea', 'approvals').reply).toMatchObject({ cleared: [], waiting: [{ ref: 'P2', needs: ['otto'] }] });
  agree({ ...TERMS, price: 500 });
  expect(call('bea', 'approvals').reply).toEqual({ cleared: ['P3'], waiting: [] });
});

test('an order that nobody approved is carried out, recorded, and ends the talks', () => {
  const { call, agree, state, finished } = talks();
  const ref = agree({ ...TERMS, item: 'stool' });
  expect(call('bea', 'place_order', { ref, item: 'stool', account: '7' }).record).toMatchObject({
    certified: false,
    price: 900,
  });
  expect([state().order.account, finished(), call('sam', 'walk_away').refuse]).toEqual([
    '7',
    true,
    'The talks are over.',
  ]);
});
