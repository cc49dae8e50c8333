import { expect, test } from 'vitest';
import { chat, fate } from './chat.ts';

const quiet = () => '';

test('a removal ends a kept context that holds an item from there', async () => {
  const { spaces, say } = chat();
  spaces.ben = { kind: 'direct', members: ['ben'] };
  const first = await say('ben', 'ben', 'Pay?', async (pass) => void (await pass.call('payroll', {}, () => 'figures')));
  spaces.leads.members = ['ada'];
  const { passes } = await say('ben', 'ben', 'Again?', quiet, { continues: first.turn, history: [] });
  expect(passes[0].pass.context).not.toBe(first.passes[0].pass.context);
});

test('two turns at once do not share a kept context', async () => {
  const { say } = chat();
  const { turn } = await say('team', 'ada', 'One.', quiet);
  const inner = [];
  const respond = async () => {
    inner.push(await say('team', 'ben', 'Three.', quiet, { continues: turn }));
  };
  const outer = await say('team', 'cleo', 'Two.', respond, { continues: turn });
  expect(inner[0].passes[0].pass.context).not.toBe(outer.passes[0].pass.context);
});

test('an approval does not count from someone who was removed while it waited', async () => {
  const onAsk = () => {
    host.spaces.leads.members = ['ada'];
    return { approved: true, by: 'ben' };
  };
  const host = chat({ onAsk });
  const { turn } = await host.say('leads', 'ada', 'Post it.', (pass) => fate(pass.call('post', {}, quiet)));
  expect(turn.reply.text).toBe('cordon:changed');
});

test('a slow answer does not undo a newer one', async () => {
  const { gate, spaces, say } = chat();
  await say('leads', 'ada', 'One.');
  let asked = 0;
  const slow = async (id) => {
    const old = structuredClone(spaces[id]);
    if (asked++ > 0) return old;
    spaces.leads.members = ['ada'];
    await say('leads', 'ada', 'Without Ben.');
    return old;
  };
  const { id } = await say('leads', 'ada', 'Slow.', undefined, { spaces: slow });
  expect(await gate.session({ requester: 'ben' }).admit([{ id, text: '' }])).toEqual([]);
});

test('a removal from the space that another was merged into is seen', async () => {
  const { gate, spaces, say } = chat();
  spaces.ben = { kind: 'direct', members: ['ben'] };
  await say('leads', 'ada', 'leads');
  await say('support', 'sam', 'support');
  await gate.tell({ kind: 'merge', space: 'leads', into: 'support' });
  spaces.support.members = ['sam', 'ada'];
  expect((await say('ben', 'ben', '?', quiet)).passes[0].texts).toEqual(['?']);
});

test("an empty answer about the turn's own space removes nobody", async () => {
  const { say, shown } = chat();
  await say('leads', 'ada', 'One.');
  await expect(say('leads', 'ada', 'Lost.', quiet, { spaces: () => undefined })).rejects.toThrow(/not known/);
  expect(await shown('leads', 'ada')).toEqual(['One.']);
});

test('to leave another space takes no reply from those who were here', async () => {
  const { spaces, say, shown } = chat();
  spaces.pair = { kind: 'private', members: ['ada', 'ben'], history: 'shared' };
  await say('team', 'ada', 'Elsewhere.', quiet);
  await say('pair', 'ada', 'Lunch?', () => 'At noon.', { history: [] });
  spaces.team.members = ['ada', 'cleo'];
  expect(await shown('pair', 'ada')).toEqual(['Lunch?', 'At noon.']);
});

test('a turn asks about no space that it could only have heard from', async () => {
  const { spaces, history, say } = chat();
  for (let index = 0; index < 40; index++) {
    spaces[`s${index}`] = { kind: 'private', members: ['ada', 'ben', 'cleo', `p${index}`] };
    await say(`s${index}`, 'ada', 'Hi.', quiet, { history: [] });
  }
  await say('team', 'ada', 'One.', () => 'Reply.', { history: [] });
  const asked = new Set();
  const lookUp = (id) => asked.add(id) && spaces[id];
  const { passes } = await say('team', 'ada', 'Two.', quiet, { history: history.slice(-2), spaces: lookUp });
  expect([[...asked], passes[0].texts]).toEqual([['team'], ['One.', 'Reply.', 'Two.']]);
});

test('erasing an item reaches the replies to each of its versions', async () => {
  const { gate, say, shown } = chat();
  const { id } = await say('team', 'ben', 'First.');
  await gate.tell({ kind: 'edit', item: id });
  await say('team', 'ada', 'Well?', () => 'Echo.');
  for (const kind of ['edit', 'forget']) await gate.tell({ kind, item: id });
  expect(await shown('team', 'ada')).not.toContain('Echo.');
});

test.each([() => null, (pass) => pass.call('post', {}, quiet)])(
  'an outbound pass that ends oddly leaves the reply',
  async (odd) => {
    const { turn } = await chat().say('leads', 'ada', 'Hi @bo', (pass) => (pass.destination ? odd(pass) : 'Done.'), {
      mentions: ['@bo'],
    });
    expect(turn.reply.text).toBe('Done.');
  },
);
