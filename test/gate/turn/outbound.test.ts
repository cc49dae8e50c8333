import { expect, test } from 'vitest';
import { chat, fate } from './chat.ts';

const quiet = () => '';
const destinations = ({ passes }) => passes.map(({ to }) => to);

test('a request reaches whom it mentions, from a context that holds only what both sides may read', async () => {
  const { gate, history, say, store, shown } = chat();
  await say('leads', 'ben', 'The offer is 48,351.');
  await gate.label({ id: 'map', kind: 'file', space: 'leads', author: 'ben', shareable: ['bo'] });
  history.push({ id: 'map', text: 'Use the side door.' });
  const respond = async (pass) =>
    pass.destination ? store(pass, 'send', { to: '@bo', text: 'Ada is late.' }) : 'Told Bo.';
  const { turn, passes } = await say('leads', 'ada', "Tell @bo I'm late.", respond, { mentions: ['@bo'] });

  expect(passes[0].texts).toEqual(['Use the side door.', "Tell @bo I'm late."]);
  expect(passes[1].texts).toEqual([
    'The offer is 48,351.',
    'Use the side door.',
    "Tell @bo I'm late.",
    expect.stringContaining('Ada is late.'),
  ]);
  expect([turn.outbound, turn.reply.text]).toEqual([['@bo'], 'Told Bo.']);
  expect(await shown('bo', 'bo')).toEqual(['Use the side door.', 'Ada is late.']);
});

test('an outbound pass can send only to its destination, and read only what is checked', async () => {
  const { say, store } = chat();
  const fates = {};
  const respond = async (pass) => {
    if (!pass.destination) return;
    for (const to of ['@bo', '@sam', '#leads', '#support'])
      fates[to] = await fate(store(pass, 'send', { to, text: 'x' }));
    for (const tool of ['remember', 'search', 'weather', 'calendar', 'ticket', 'payroll', 'post'])
      fates[tool] = await fate(pass.call(tool, {}, () => []));
    fates.reply = await fate(pass.session.write({ id: 'r', text: 'x' }));
    fates.file = await fate(pass.session.run({ action: 'file_read', path: 'a' }, quiet));
  };
  const { passes } = await say('leads', 'ada', 'Hello @bo', respond, { mentions: ['@bo'] });
  expect(Object.keys(fates).filter((key) => fates[key] === 'done')).toEqual(['@bo', 'search', 'weather']);
  expect(passes[0].tools).toEqual(['send', 'search', 'weather']);
});

test("a space's pass has the tools that the space sees", async () => {
  const { say } = chat();
  const respond = (pass) => (pass.destination ? pass.call('ticket', { text: 'Jam' }, () => 'T-7') : '');
  const { passes } = await say('leads', 'ada', 'Jam, #support', respond, { mentions: ['#support'] });
  expect(passes[0].tools).toEqual(['send', 'search', 'weather', 'ticket']);
  expect(passes[1].pass.entries.at(-1)).toMatchObject({ kind: 'call', destination: '#support', result: 'T-7' });
});

test.each([
  ['a name in prose', {}, []],
  ['someone who is here', { mentions: ['@ben', '@ada'] }, []],
  ['the agent, an unknown space or an unknown tool', { mentions: ['@bot', '#nowhere', 'tool:none'] }, []],
  ['a tool that nobody sees', { mentions: ['tool:calendar'] }, []],
  ['a protected message', { mentions: ['@bo'], protection: { owner: 'ada' } }, []],
  ['a mention that is repeated', { mentions: ['@bo', 'tool:post', '@bo'] }, ['@bo', 'tool:post']],
])('the passes for %s', async (_, options, expected) => {
  const asked = await chat().say('leads', 'ada', "Don't tell Bo.", quiet, options);
  expect(destinations(asked)).toEqual([...expected, undefined]);
});

test('a tool that the policy opens gets every request, and no earlier one', async () => {
  const { say } = chat({ audiences: { open_tools: 'post' } });
  await say('leads', 'ada', 'First.', quiet);
  const { passes } = await say('leads', 'ada', 'Second.', quiet);
  expect(passes[0]).toMatchObject({ to: 'tool:post', texts: ['Second.'] });
});

test('a gate that only observes adds no pass, and many mentions add at most eight', async () => {
  const mentions = Array.from({ length: 30 }, (_, index) => `@p${index}`);
  expect(destinations(await chat({ mode: 'observe' }).say('leads', 'ada', 'Hi', quiet, { mentions }))).toHaveLength(1);
  expect(destinations(await chat().say('leads', 'ada', 'Hi', quiet, { mentions }))).toHaveLength(9);
});

test('erasing the request closes what was sent from it', async () => {
  const { gate, say, store, shown } = chat();
  const respond = (pass) => (pass.destination ? store(pass, 'send', { to: '@bo', text: 'Late.' }) : '');
  const { id } = await say('leads', 'ada', 'Late, @bo', respond, { mentions: ['@bo'] });
  await gate.tell({ kind: 'forget', item: id });
  expect(await shown('bo', 'bo')).toEqual([]);
});

test.each([
  ['ada', 'done'],
  ['ben', 'done'],
  ['bo', 'cordon:approver'],
  [undefined, 'cordon:approver'],
])('a call from the conversation that %s approves is %s', async (by, expected) => {
  const questions = [];
  const { say, store } = chat({ onAsk: (question) => questions.push(question) && { approved: true, by } });
  await say('leads', 'ben', 'The offer is 48,351.', undefined, { protection: { owner: 'ben' } });
  const { turn } = await say('leads', 'ada', 'Send that to Bo.', (pass) =>
    fate(store(pass, 'send', { to: '@bo', text: '48,351' })),
  );
  expect(turn.reply.text).toBe(expected);
  expect(questions).toMatchObject([
    {
      space: 'leads',
      request: { args: { to: '@bo', text: '48,351' } },
      sources: [
        { id: 'm0', author: 'ben' },
        { id: 'm1', author: 'ada' },
      ],
    },
  ]);
});

test('with nobody to approve, the denial says to give the draft, and that works', async () => {
  const { turn } = await chat().say('leads', 'ada', 'Post it.', (pass) =>
    pass.call('post', {}, quiet).catch(({ message }) => message),
  );
  expect(turn.reply.text).toMatch(/Nobody has approved it\. .*put the draft in your reply/);
});

test('a policy that says never is not asked about, and its tool is not offered', async () => {
  const { say } = chat({ audiences: { leave: { message: 'never' } }, onAsk: () => ({ approved: true, by: 'ada' }) });
  const { turn, passes } = await say('leads', 'ada', 'Post it.', (pass) => fate(pass.call('post', {}, quiet)));
  expect([turn.reply.text, passes[0].tools.includes('post')]).toEqual(['cordon:audience', false]);
});

test("a partner's pass lasts, and runs only for what the partner may read", async () => {
  const { gate, history, say } = chat();
  const { id } = await say('leads', 'ada', 'Haggle with @bo.');
  const turnWith = async (continues) => {
    const passes = [];
    const options = { space: 'leads', requester: 'ada', spaces: 'told', history, continues };
    const turn = await gate.turn({ ...options, partners: [{ to: '@bo', requests: [id] }] }, (pass) => {
      if (pass.destination) passes.push({ texts: pass.entries.map(({ text }) => text), context: pass.context });
    });
    return { turn, passes };
  };
  const first = await turnWith();
  await say('leads', 'ada', 'Our limit is 900.');
  const second = await turnWith(first.turn);
  await gate.label({ id: 'offer', space: 'leads', author: 'bo' });
  history.push({ id: 'offer', text: 'Will you pay 950?' });
  const third = await turnWith(second.turn);
  expect([first, second, third].map(({ passes }) => passes[0]?.texts)).toEqual([
    ['Haggle with @bo.'],
    undefined,
    ['Will you pay 950?'],
  ]);
  expect(third.passes[0].context).toBe(first.passes[0].context);
});

test.each(['never', 'ask'])(
  'under %s, a declared call with a bad field is told which, and not its bounds',
  async (message) => {
    const tools = { offer: { declassify: { price: { gte: 0, lte: 4837, step: 1 } } } };
    const policy = {
      agent: 'bot',
      rules: [{ action: 'tool_call', decision: 'allow' }],
      tools,
      audiences: { leave: { message } },
    };
    const offering = (price) => (pass) => pass.call('offer', { price }, () => 'Made.').catch((error) => error.message);
    const { say } = chat({ policy });
    const { text } = (await say('leads', 'ada', 'Offer.', offering(9000))).turn.reply;
    expect([text.includes('"price" must be a number'), text.includes('4837')]).toEqual([true, false]);
    expect((await say('leads', 'ada', 'Offer.', offering(900))).turn.reply.text).toBe('Made.');
  },
);

test('with nobody to ask, a tool that would leave is not offered, and the model is told how to reach it', async () => {
  const [alone] = (await chat().say('leads', 'ada', 'Post it.', quiet)).passes;
  const [asking] = (await chat({ onAsk: () => false }).say('leads', 'ada', 'Post it.', quiet)).passes;
  expect([alone, asking].map(({ tools }) => tools.includes('post'))).toEqual([false, true]);
  expect([alone, asking].map(({ pass }) => pass.instructions.includes('@post'))).toEqual([true, false]);
});

test('an outbound pass cannot replace a file that it may not read', async () => {
  const { gate, say } = chat();
  await say('support', 'sam', 'Hello.');
  await gate.label({ id: 'rota', kind: 'file', space: 'support', author: 'sam' });
  const fates = [];
  const respond = async ({ destination, session }) => {
    for (const of of destination ? ['rota', undefined] : [])
      fates.push(await fate(session.write({ id: `new ${of}`, kind: 'file', space: 'support', of })));
  };
  await say('leads', 'ada', 'Save it in #support', respond, { mentions: ['#support'] });
  expect(fates).toEqual(['cordon:outbound', 'done']);
});
