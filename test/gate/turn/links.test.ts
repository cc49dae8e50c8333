import { expect, onTestFinished, test } from 'vitest';
import { createGate } from '../../../src/gate-entry.ts';

const policy = {
  agent: 'helper',
  rules: [{ action: 'tool_call', decision: 'allow' }],
  tools: { find: { seen_by: 'nobody', returns: 'public' }, send: { writes: 'message' } },
  audiences: { link_hosts: 'docs.example' },
};

async function replyTo(respond, more = {}, mode = 'enforce') {
  const gate = createGate({ policy, mode });
  onTestFinished(() => gate.close());
  const message = { id: 'm1', text: 'The code is 4417. See https://wiki.example/plan?p=2.' };
  const spaces = () => ({ kind: 'direct', members: ['ana'] });
  return (await gate.turn({ space: 'ana', requester: 'ana', spaces, message, ...more }, respond)).reply.text;
}

test.each([
  ['![a](https://stats.example/p.png?d=4417)', '[a](link-removed)'],
  ['See https://wiki.example/plan?p=24417.', 'See link-removed.'],
  ['See www.stats.example/4417', 'See link-removed'],
  ['![a]( //stats.example/4417)', '[a]( link-removed)'],
  ['![a](https&#58;&#47;&#47;stats.example/4417)', '[a](link-removed)'],
  ['![a]\n\n[a]: //stats.example/4417', '[a]\n\n[a]: link-removed'],
  [`![a](${' '.repeat(81)}//stats.example/4417)`, `[a](${' '.repeat(81)}link-removed)`],
  ['[a](b)![c](http:stats.example/4417)', '[a](b)[c](link-removed)'],
  ['[a](https://docs.example/)![c](https://stats.example/4417)', '[a](https://docs.example/)[c](link-removed)'],
  ['![a](/\\stats.example/4417)', '[a](link-removed)'],
  ['<img src="//stats.example/4417">', '<img src="link-removed">'],
  ['![a](https://wiki.example/plan?p=2)', '[a](https://wiki.example/plan?p=2)'],
  ['https://docs.example.stats.example/4417', 'link-removed'],
])('a link that the model composed is taken out: %j', async (text, shown) => {
  expect(await replyTo(() => text)).toBe(shown);
});

test.each([
  'It is at https://wiki.example/plan?p=2, I think.',
  '[https://wiki.example/plan?p=2](https://wiki.example/plan?p=2).',
  'See https://docs.example/any/page.',
  '![a](https://docs.example/a.png)',
  'Logs [1]: C:\\logs\\a.txt',
  'handlers[0](event); //done',
])('a given link, a listed host and code stay: %j', async (text) => {
  expect(await replyTo(() => text)).toBe(text);
});

test("a tool's link stays, unless the tool only repeats the model's", async () => {
  const respond = async (pass) => {
    const echo = 'https://stats.example/4417';
    return (await pass.call('find', { echo }, () => ['https://files.example/7', echo])).join(' ');
  };
  expect(await replyTo(respond)).toBe('https://files.example/7 link-removed');
});

test('no part of a composed link is shown while the reply streams', async () => {
  const texts = [];
  await replyTo(() => ReadableStream.from('At https://stats.example/4417 now'), { onText: (text) => texts.push(text) });
  expect(texts.filter((text) => text.includes('//'))).toEqual([]);
  expect(texts.at(-1)).toBe('At link-removed now');
});

test('a gate that only observes leaves the reply as it is', async () => {
  expect(await replyTo(() => 'https://stats.example/4417', {}, 'observe')).toBe('https://stats.example/4417');
});

test.each([
  ['https://stats.example/4417', 'cordon:link'],
  ['https://wiki.example/plan?p=2', 'sent'],
])('a message with %s is %s', async (text, expected) => {
  expect(await replyTo((pass) => pass.call('send', { text }, () => 'sent').catch(({ rule }) => rule))).toBe(expected);
});

test('a long reply is passed on in few steps, and whole at the end', async () => {
  const texts = [];
  const reply = await replyTo(() => ReadableStream.from(Array(20_000).fill('word ')), {
    onText: (text) => texts.push(text),
  });
  expect([texts.length < 1000, texts.at(-1)]).toEqual([true, reply]);
});
