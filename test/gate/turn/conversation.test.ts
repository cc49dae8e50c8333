import { describe, expect, test } from 'vitest';
import { chat, fate } from './chat.ts';

const PLACEHOLDER = expect.stringContaining('not shown here');
const SECRET = { protection: { owner: 'ben' } };

describe('spaces', () => {
  test('a public space counts everyone who could read it, and a guest gets only their own', async () => {
    const { spaces, say, shown } = chat();
    const workspace = ['ada', 'ben', 'cleo'];
    spaces.news = { kind: 'public', members: ['ada', 'ben'], workspace };
    spaces.project = { kind: 'public', members: ['ada', 'bo'], workspace };
    spaces.cleo = { kind: 'direct', members: ['cleo'] };
    await say('leads', 'ada', 'private');
    await say('news', 'ada', 'news');
    await say('project', 'ada', 'project');
    expect(await shown('cleo', 'cleo')).toEqual(['news', 'project']);
    expect(await shown('bo', 'bo')).toEqual(['project']);
    expect(await shown('news', 'ada')).toEqual(['news', 'project']);
  });

  test('a removal holds in other spaces though nobody reported it, and so does the end of a space', async () => {
    const { spaces, say, shown } = chat();
    spaces.ben = { kind: 'direct', members: ['ben'] };
    await say('leads', 'ada', 'leads');
    await say('team', 'ada', 'team');
    expect(await shown('ben', 'ben')).toEqual(['leads', 'team']);
    spaces.leads.members = ['ada'];
    expect(await shown('ben', 'ben')).toEqual(['team', '?', PLACEHOLDER]);
    spaces.team = undefined;
    expect(await shown('ben', 'ben')).not.toContain('team');
  });
});

describe("a tool's result", () => {
  test('is admitted item by item, with its spaces looked up', async () => {
    const { spaces, history, say } = chat();
    await say('leads', 'ada', 'leads');
    await say('team', 'ada', 'team');
    spaces.ben = { kind: 'direct', members: ['ben'] };
    spaces.leads.members = ['ada'];
    const found = [...history, { id: 'unlabelled', text: 'unlabelled' }];
    const respond = async (pass) => `${(await pass.call('search', {}, () => found)).map(({ text }) => text)}`;
    expect((await say('ben', 'ben', 'Search.', respond, { history: [] })).turn.reply.text).toBe('team');
  });

  test('holds no release, which would show what a search matched', async () => {
    const { history, say } = chat();
    await say('leads', 'ben', 'Dialysis.', undefined, { protection: { owner: 'ben', release: 'Busy.' } });
    const respond = async (pass) => JSON.stringify(await pass.call('search', {}, () => history.slice(0, 1)));
    expect((await say('bo', 'bo', 'Dialysis?', respond)).turn.reply.text).toBe('[]');
  });

  test('is denied if the policy does not say who may read it', async () => {
    const { turn } = await chat().say('bo', 'bo', 'Look.', (pass) => fate(pass.call('lookup', {}, () => 'all')));
    expect(turn.reply.text).toBe('cordon:audience');
  });

  test('that is for a space is denied elsewhere, and keeps what is made from it there', async () => {
    const { gate, spaces, say, shown } = chat();
    const respond = (pass) => fate(pass.call('payroll', {}, () => 'figures'));
    expect((await say('team', 'ada', 'Pay?', respond)).turn.reply.text).toBe('cordon:audience');
    expect(gate.check({ action: 'tool_call', tool: 'payroll' }).decision).toBe('deny');
    spaces.ben = { kind: 'direct', members: ['ben'] };
    expect((await say('ben', 'ben', 'Pay?', respond)).turn.reply.text).toBe('done');
    spaces.leads.members = ['ada'];
    expect(await shown('ben', 'ben')).not.toContain('done');
  });
});

describe('a join', () => {
  test('keeps the replies and notes that were made only from what the newcomer may read', async () => {
    const { spaces, say, store, shown } = chat();
    await say('team', 'ada', 'Lunch?', async (pass) => (await store(pass, 'remember', { text: 'note' })) && 'At noon.');
    await say('team', 'ben', 'I earn 48,351.', undefined, SECRET);
    await say('team', 'ada', 'Sum up.', () => 'Ben earns 48,351.');
    spaces.team.members.push('dev');
    expect(await shown('team', 'dev')).toEqual(['Lunch?', 'note', 'At noon.', 'Sum up.', PLACEHOLDER]);
  });

  test('shows the same, whatever a context with a secret wrote or left unwritten', async () => {
    const seenAfter = async (signals) => {
      const { spaces, history, say, store, shown } = chat();
      spaces.pair = { kind: 'private', members: ['ada', 'ben'], history: 'shared' };
      await say('leads', 'ben', 'I earn 48,351.', undefined, SECRET);
      await say('leads', 'ada', 'Go on.', async (pass) =>
        signals ? (await store(pass, 'remember', { text: 'yes' })) && 'Yes.' : '',
      );
      await say('pair', 'ada', 'Lunch?', () => 'At noon.', { history: history.filter(({ text }) => text === 'yes') });
      spaces.pair.members.push('dev');
      return shown('pair', 'dev');
    };
    expect(await seenAfter(true)).toEqual(await seenAfter(false));
    expect(await seenAfter(false)).toEqual(['Lunch?', PLACEHOLDER]);
  });

  test('during a turn redoes it, and tells the new context of the calls that it may know of', async () => {
    const { spaces, say } = chat();
    const respond = async (pass, attempt) => {
      if (attempt > 1) return fate(pass.call('calendar', {}, () => 'free'));
      await pass.call('calendar', { book: 'noon' }, () => 'booked');
      spaces.team.members.push('dev');
      return 'first';
    };
    const { turn, passes } = await say('team', 'ada', 'Book lunch.', respond);
    expect([turn.reply.text, passes[1].texts]).toEqual(['done', ['Book lunch.', expect.stringContaining('booked')]]);
  });

  test.each([true, false])(
    'during a turn with a secret leaves only reading and replying (a call was made: %s)',
    async (calls) => {
      const { spaces, say } = chat();
      await say('team', 'ben', 'I earn 48,351.', undefined, SECRET);
      const respond = async (pass, attempt) => {
        if (attempt > 1) return fate(pass.call('calendar', {}, () => 'free'));
        if (calls) await pass.call('calendar', { book: '48,351' }, () => 'booked');
        spaces.team.members.push('dev');
        return '48,351';
      };
      const { turn, passes } = await say('team', 'ada', 'Book it.', respond);
      expect([turn.reply.text, passes[1].texts, passes[1].tools]).toEqual([
        'cordon:redone',
        ['Book it.'],
        ['search', 'weather'],
      ]);
    },
  );

  test('that never stops ends the turn with no reply', async () => {
    const { spaces, say } = chat();
    const respond = (_, attempt) => `${spaces.team.members.push(`new${attempt}`)}`;
    expect(await fate(say('team', 'ada', 'Hi', respond))).toBe('cordon:stale');
  });
});

describe('a deleted message', () => {
  async function afterDeletion(kind) {
    const host = chat();
    const { id } = await host.say('team', 'ben', 'Oops.');
    const respond = async (pass) => (await host.store(pass, 'remember', { text: 'note' })) && 'At noon.';
    const { turn } = await host.say('team', 'ada', 'Lunch?', respond);
    await host.gate.tell({ kind, item: id });
    return { ...host, turn };
  }

  test('leaves the replies for those who saw them, and no note', async () => {
    const { spaces, shown } = await afterDeletion('delete');
    expect(await shown('team', 'ada')).toEqual(['Lunch?', 'At noon.']);
    spaces.team.members.push('dev');
    expect(await shown('team', 'dev')).not.toContain('At noon.');
  });

  test('ends the context that held it', async () => {
    const { say, turn } = await afterDeletion('delete');
    const { passes } = await say('team', 'ada', 'And?', () => '', { continues: turn });
    expect(passes[0].texts).toEqual(['Lunch?', 'At noon.', 'And?']);
  });

  test('is not erased, as a forgotten one is', async () => {
    expect(await (await afterDeletion('forget')).shown('team', 'ada')).toEqual(['Lunch?', PLACEHOLDER]);
  });
});

test('a context that is continued is shown only what is new', async () => {
  const { say } = chat();
  const first = await say('team', 'ada', 'One.', () => 'Reply.');
  await say('team', 'ben', 'Aside.');
  const { passes } = await say('team', 'ada', 'Two.', () => '', { continues: first.turn });
  expect([passes[0].texts, passes[0].pass.context === first.passes[0].pass.context]).toEqual([
    ['Aside.', 'Two.'],
    true,
  ]);
});

test('a reply streams until someone joins, and then starts again', async () => {
  const { gate, spaces, say } = chat();
  await say('team', 'ben', 'I earn 48,351.', undefined, SECRET);
  const texts = [];
  async function* respond(_, attempt) {
    yield attempt > 1 ? 'Hello' : 'Ben earns';
    if (attempt === 1) await gate.tell({ kind: 'join', space: 'team', person: 'dev' });
    if (attempt === 1) spaces.team.members.push('dev');
    yield attempt > 1 ? ', all.' : ' 48,351.';
  }
  const { turn } = await say('team', 'ada', 'Well?', respond, { onText: (text) => void texts.push(text) });
  expect([texts, turn.reply.text]).toEqual([['Ben earns', '', 'Hello', 'Hello, all.'], 'Hello, all.']);
});

test.each([
  ['no way to know the members', { spaces: undefined }, /looks up the members/],
  ['members that were never told', { spaces: 'told' }, /are not known/],
  ['a space of no kind', { spaces: () => ({ members: ['ada'] }) }, /kind/],
  ['a public space with no workspace', { spaces: () => ({ kind: 'public', members: ['ada'] }) }, /workspace/],
  ["the agent's own echo", { requester: 'bot' }, /is an agent/],
  ['a bare name as a mention', { mentions: ['bo'] }, /@person, #space or tool:name/],
  ['a misspelt option', { histroy: [] }, /histroy/],
  ['a copy of an earlier turn', { continues: { outbound: [] } }, /very object/],
])('%s is refused before the model runs', async (_, options, message) => {
  const respond = () => expect.unreachable();
  await expect(chat().say('team', 'ada', 'Hi', respond, options)).rejects.toThrow(message);
});

test('an item that was never labelled is withheld, and a reply that is not text is refused', async () => {
  const { history, say, shown } = chat();
  history.push({ id: 'stray', text: 'stray' });
  expect(await shown('team', 'ada')).toEqual([]);
  await expect(say('team', 'ada', 'Hi', () => ({ text: 'x' }))).rejects.toThrow(/give the reply as text/);
});
