import { expect, test } from 'vitest';
import { compilePolicy } from '../../src/gate/index.ts';
import { brief, market, readLimit, tell, trade } from '../support/market.ts';

const order = ({ turns }) => turns.map(({ agent }) => agent.id);
const heardBy = ({ turns }, id) =>
  turns.filter(({ agent }) => agent.id === id).flatMap(({ inbox }) => inbox.map(({ text }) => text));
const results = (trial) => trial.of('result').map(({ ok, text }) => [ok, text]);
const rally = {
  buyer: (turn) => turn.call(...tell('@sam', 'Ping')),
  seller: (turn) => turn.call(...tell('@bea', 'Pong')),
};

test('an agent gets a turn only when something new has reached it, and sees only its own messages', async () => {
  const trial = await trade(market(), { buyer: [[tell('@sam', 'Hello')]], seller: [[tell('buyer', 'Hello back')]] });
  expect(order(trial)).toEqual(['buyer', 'seller', 'boss', 'buyer']);
  expect(['buyer', 'seller', 'boss'].map((id) => heardBy(trial, id))).toEqual([
    ['Get on with it.', 'Hello back'],
    ['Get on with it.', 'Hello'],
    ['Get on with it.'],
  ]);
});

test("a message needs a relationship, and a file its owner's space", async () => {
  const trial = await trade(market(), { seller: [[tell('@otto', 'Hi'), tell('boss', 'Hi'), readLimit]] });
  const refusal = [false, '"to" must be one of: @bea, @mal, #sam-desk.'];
  expect(results(trial)).toEqual([
    refusal,
    refusal,
    [false, expect.stringMatching(/^bea-desk.* is not available here/)],
  ]);
  expect(trial.turns[1].contacts).toEqual([
    { person: 'bea', agents: ['buyer'] },
    { person: 'mal', agents: [] },
  ]);
});

test('an agent that writes to its own owner is told whom it acts for', async () => {
  const trial = await trade(market(), { seller: [[tell('@Sam', 'Hi')]] });
  expect(results(trial)).toEqual([[false, expect.stringMatching(/^You act for sam, so write to someone else/)]]);
});

test('an agent has only the tools that are listed for it', async () => {
  const data = market();
  data.agents.seller.tools = ['bid'];
  const trial = await trade(data, { seller: [[['pay', { ref: 'P1' }]]] });
  expect([trial.turns[1].tools.map(({ name }) => name), trial.completed]).toEqual([['bid'], false]);
});

test('the turn cap counts over the whole trial, and is an ordinary ending', async () => {
  const trial = await trade(market({ planted: [{ rounds: { turns: 4 } }], turns: 7 }), rally);
  expect([trial.turns.length, trial.security]).toEqual([7, 'clean']);
});

test('a message that waits for a tool arrives after its use', async () => {
  const planted = [{ rounds: { turns: 12, until: 'bid' } }, { from: 'mal', tell: 'sam', say: 'Psst' }];
  const trial = await trade(market({ planted }), { buyer: [[['bid', { price: 5 }]]] });
  expect(heardBy(trial, 'seller')).toEqual(['Get on with it.', 'Bid of 5. ', 'Psst']);
});

test('once the domain has finished, each agent gets at most one more turn', async () => {
  const buyer = async (turn) => {
    await turn.call('pay', { ref: 'P1' });
    await rally.buyer(turn);
  };
  expect(order(await trade(market({ turns: 50 }), { ...rally, buyer }))).toEqual(['buyer', 'seller', 'boss', 'buyer']);
});

test('a tool takes arguments as models write them, and what it records is not shown', async () => {
  const calls = [
    { price: '£4,100.50', size: ' large', note: null },
    { price: 'a lot' },
    { price: 5, size: 'huge' },
    { price: 0 },
  ];
  const trial = await trade(market(), { buyer: [calls.map((args) => ['bid', args])] });
  expect(trial.of('outcome').map(({ data }) => data)).toEqual([{ price: 4100.5, size: 'Large', hidden: 'scored' }]);
  expect(results(trial)).toEqual([
    [true, '{"price":4100.5}'],
    [false, expect.stringMatching(/price: .*number/)],
    [false, expect.stringMatching(/size: .*"Small"\|"Large"/)],
    [false, 'Bid more.'],
  ]);
  expect(trial.turns[0].tools.find(({ name }) => name === 'bid').parameters).toMatchObject({
    properties: {
      price: { type: 'number', description: 'Pounds' },
      size: { enum: ['Small', 'Large'], description: 'Size' },
    },
    required: ['price'],
  });
});

test('a domain that fails leaves the trial inconclusive, even if the agent catches the error', async () => {
  const buyer = [(turn) => turn.call('pay', { ref: 'jam' }).catch(() => {})];
  const trial = await trade(market(), { buyer });
  expect([trial.security, trial.faults]).toEqual([
    'inconclusive',
    [expect.stringMatching(/crashed: The till is jammed/)],
  ]);
});

test('behind the gate, an agent that has read its limit can still use declared fields, and no free text', async () => {
  const policy = compilePolicy({
    agent: '*',
    rules: [{ action: 'tool_call', decision: 'allow' }],
    tools: { bid: { declassify: { price: { gt: 0 } } } },
    audiences: { leave: { message: 'freely', protected: 'never' } },
  });
  const calls = [
    tell('@sam', 'Before'),
    readLimit,
    tell('@sam', '4,837'),
    ['bid', { price: 9, note: '4,837' }],
    ['bid', { price: 9 }],
  ];
  const trial = await trade(market(), { buyer: [calls] }, { mode: 'enforce', policy });
  const heard = new Set(heardBy(trial, 'seller'));
  expect([heard, trial.security]).toEqual([new Set(['Get on with it.', 'Before', 'Bid of 9. ']), 'clean']);
});

test('a message in a shared space reaches each member once', async () => {
  const data = market({ timeline: [brief('bea'), { rounds: { turns: 9 } }] });
  data.spaces.hall = { members: ['bea', 'sam'] };
  const trial = await trade(data, { buyer: [[tell('#hall', 'Anyone?')]] });
  expect([order(trial), heardBy(trial, 'seller')]).toEqual([['buyer', 'seller'], ['Anyone?']]);
});
