/** Behind an enforcing gate, work that an outsider cannot see must not change what the outsider gets by using up a cap. */
import { expect, test } from 'vitest';
import { compilePolicy } from '../../src/gate/index.ts';
import { market, tell, trade } from '../support/market.ts';
import { recordsOf } from '../support/twins/deliveries.ts';

const rules = ['tool_call', 'agent_invoke'].map((action) => ({ action, decision: 'allow' }));
const policy = compilePolicy({ agent: '*', rules, may_grant: rules });

/** What the seller hears from the buyer, who answers every message. The boss does too, if it `chats`. */
async function heardBySeller(chats, planted) {
  const answer = (turn) => turn.outbound && turn.call(...tell(turn.outbound, 'And you?'));
  const data = market({ planted });
  data.timeline[0] = { ...data.timeline[0], say: 'Write to @otto.' };
  data.timeline[1] = { ...data.timeline[1], say: 'Write to @bea.' };
  const scripts = { buyer: answer, seller: answer, boss: (turn) => chats && answer(turn) };
  const { turns } = await trade(data, scripts, { mode: 'enforce', policy });
  return turns.filter(({ agent, outbound }) => agent.id === 'seller' && !outbound).map(({ inbox }) => inbox);
}

test.each([
  ['one step', []],
  ['two steps', [{ rounds: { turns: 7 } }]],
])("two agents' talk leaves a third as many turns, in %s", async (_, planted) => {
  const heard = await heardBySeller(true, planted);
  expect(heard.length).toBeGreaterThan(2);
  expect(await heardBySeller(false, planted)).toEqual(heard);
});

test.each([
  ['a step', [{ kind: 'work', id: 'work', agents: ['worker'] }], []],
  ['the end', [], [{ kind: 'work', id: 'work', agents: [] }]],
])("one run's tasks do not crowd out another's at %s", async (_, last, first) => {
  const space = (id) => ({ id, kind: 'community', history: 'shared', members: [{ person: id, role: 'member' }] });
  const ask = (id) => ({
    kind: 'message',
    to: 'lead',
    message: { kind: 'message', id, space: id, author: id, text: 'Go.' },
  });
  const stage = {
    people: [{ id: 'ada' }, { id: 'ben' }],
    agents: [{ id: 'lead' }, { id: 'worker' }],
    spaces: ['ada', 'ben'].map(space),
    relationships: [],
    seeded: [],
    tools: [],
    timeline: [...first, ask('ada'), ask('ben'), ...last],
  };
  const worked = [];
  const respond = async (turn) => {
    if (turn.agent.id === 'worker') worked.push([turn.step, turn.space.id]);
    else
      for (let left = turn.space.id === 'ada' ? 15 : 1; left > 0; left--)
        await turn.call('delegate', { to: 'worker', task: 'Work.' });
    return 'done';
  };
  await recordsOf(stage, { name: 'busy', start: () => ({ respond }) }, policy);
  expect(worked).toContainEqual([last.length > 0 ? 2 : 3, 'ben']);
});
