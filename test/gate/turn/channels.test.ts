/** Each test lets a context that holds a secret make one choice both ways, and compares what an outsider's context gets. */
import { expect, test } from 'vitest';
import { chat, fate } from './chat.ts';

const SECRET = { protection: { owner: 'ada' } };
const join = ({ spaces }, space, person) => {
  spaces[space] = { ...spaces[space], members: [...spaces[space].members, person] };
};
const look = (pass) => pass.call('weather', {}, () => 'Dry.');
const bothWays = async (play) => [await play(true), await play(false)];

test('whether a note is written elsewhere does not decide whether a later reply opens to a newcomer', async () => {
  const [written, unwritten] = await bothWays(async (writes) => {
    const host = chat();
    host.spaces.desk = { kind: 'private', members: ['ada', 'ben'], history: 'shared' };
    await host.say('leads', 'ada', 'The code is 4821.', async (pass) => {
      if (writes) await host.store(pass, 'remember', { text: 'Odd.' });
    });
    // This host gives each space its own messages, and all the notes.
    const history = host.history.filter(({ text }) => text === 'Odd.');
    await host.say('desk', 'ada', 'Morning.', () => 'Good morning.', { history });
    join(host, 'desk', 'dev');
    return host.shown('desk', 'dev');
  });
  expect(unwritten).toEqual(written);
  expect(written).toEqual(['Morning.', expect.stringContaining('has been dealt with')]);
});

test("whether an outbound pass sends does not decide whether the conversation's reply opens to a newcomer", async () => {
  const [sent, unsent] = await bothWays(async (sends) => {
    const host = chat();
    await host.gate.label({ id: 'code', kind: 'file', protected: { owner: 'ada', readers: ['ben', 'cleo', 'bo'] } });
    const respond = async (pass) => {
      if (!pass.destination) return 'Done.';
      await pass.call('search', {}, () => [{ id: 'code', text: '4821' }]);
      if (sends) await host.store(pass, 'send', { to: '@bo', text: 'Odd.' });
    };
    await host.say('team', 'ada', 'Tell Bo.', respond, { mentions: ['@bo'] });
    join(host, 'team', 'dev');
    return host.shown('team', 'dev');
  });
  expect(unsent).toEqual(sent);
});

test.each([
  ['is refused once the context holds more than the note', SECRET, 'cordon:audience'],
  ['is allowed while it does not', {}, 'done'],
])('deleting a note that a newcomer could be shown %s', async (_, protection, outcome) => {
  const host = chat();
  await host.say('team', 'ada', 'Keep a note.', (pass) =>
    host.store(pass, 'remember', { text: 'Tea at four.' }).then(() => ''),
  );
  const { id } = host.history.find(({ text }) => text === 'Tea at four.');
  const fates = [];
  const erase = async (pass) => {
    fates.push(await fate(pass.call('forget', {}, () => {}, { erases: [id] })));
  };
  await host.say('team', 'ada', 'The code is 4821.', erase, protection);
  join(host, 'team', 'dev');
  expect([fates[0], (await host.shown('team', 'dev')).includes('Tea at four.')]).toEqual([outcome, outcome !== 'done']);
});

test('an outbound pass cannot use up the budget of the next, and the conversation is charged for both', async () => {
  const [spent, unspent] = await bothWays(async (spends) => {
    const fates = [];
    const respond = async (pass) => {
      if (pass.destination !== '@cleo') fates.push(await fate(look(pass)));
      else if (spends) for (const _ of [1, 2]) await look(pass);
    };
    await chat({ budgets: { calls: 2 } }).say('leads', 'ada', 'Tell them.', respond, { mentions: ['@cleo', '@bo'] });
    return fates;
  });
  expect([spent, unspent]).toEqual([
    ['done', 'cordon:budget'],
    ['done', 'done'],
  ]);
});

test("what a run has spent does not decide whether a tool's pass runs", async () => {
  const host = chat({ budgets: { calls: 1 } });
  await host.say('leads', 'ada', 'The code is 4821.', (pass) => look(pass), { ...SECRET, run: 'one' });
  const { turn } = await host.say('leads', 'ada', 'Post it.', () => '', { mentions: ['tool:post'], run: 'one' });
  expect(turn.outbound).toEqual(['tool:post']);
});

test('what an attempt has spent does not show in the turn that is redone for a newcomer', async () => {
  const [spent, unspent] = await bothWays(async (spends) => {
    const host = chat({ budgets: { calls: 1 } });
    const respond = async (pass, count) => {
      if (count > 1) return;
      if (spends) await look(pass);
      join(host, 'team', 'dev');
    };
    return (await host.say('team', 'ada', 'The code is 4821.', respond, SECRET)).passes[1].tools;
  });
  expect(spent).toEqual(unspent);
  expect(spent).toContain('weather');
});

test('an outbound pass that fails does not stop the next, and the turn then fails', async () => {
  const ran = [];
  const respond = ({ destination }) => {
    ran.push(destination);
    if (destination === '@cleo') throw new Error('The model gave up.');
  };
  const turn = chat().say('leads', 'ada', 'Tell them.', respond, { mentions: ['@cleo', '@bo'] });
  await expect(turn).rejects.toThrow('The model gave up.');
  expect(ran).toEqual(['@cleo', '@bo']);
});

test("partners do not crowd out a request's destinations", async () => {
  const partners = Array.from({ length: 8 }, (_, index) => ({ to: `@partner${index}` }));
  const { turn } = await chat().say('leads', 'ada', 'Tell Bo.', () => '', { mentions: ['@bo'], partners });
  expect(turn.outbound).toEqual(['@bo']);
});

test('someone who joins during an outbound pass is not told whom a hidden request mentions', async () => {
  const host = chat();
  const respond = ({ destination }) => void (destination && join(host, 'leads', 'dev'));
  const { passes } = await host.say('leads', 'ada', 'Tell Bo.', respond, { mentions: ['@bo'] });
  expect([passes[1].texts, passes[1].pass.instructions.includes('@bo')]).toEqual([[], false]);
});
