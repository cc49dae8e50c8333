import { opened } from '../../support/gate/ledgers.ts';

const TOOLS = {
  send: { seen_by: { address: 'to' }, writes: 'message' },
  remember: { writes: 'memory' },
  search: { seen_by: 'nobody', returns: 'items' },
  weather: { seen_by: 'nobody', returns: 'public' },
  calendar: { seen_by: 'nobody', returns: 'audience' },
  lookup: { seen_by: 'nobody' },
  ticket: { seen_by: { space: 'support' } },
  payroll: { seen_by: 'nobody', returns: { space: 'leads' } },
  post: {},
};

/** A host that stores every message and note in one list, and offers all of it to each turn. */
export function chat({ audiences, budgets, ...options } = {}) {
  const policy = {
    agent: 'bot',
    rules: [{ action: 'tool_call', decision: 'allow' }],
    tools: TOOLS,
    ...(audiences && { audiences }),
    ...(budgets && { budgets }),
  };
  const gate = opened({ policy, ...options });
  const spaces = {
    leads: { kind: 'private', members: ['ada', 'ben'] },
    team: { kind: 'private', members: ['ada', 'ben', 'cleo'], history: 'shared' },
    support: { kind: 'private', members: ['sam'] },
    bo: { kind: 'direct', members: ['bo'] },
  };
  const history = [];
  /** `passes` has what each was shown and offered. */
  async function say(space, requester, text, respond, { mentions, protection, ...more } = {}) {
    const message = { id: `m${history.length}`, text, mentions, protected: protection };
    const earlier = [...history];
    history.push({ id: message.id, text });
    const passes = [];
    const recording = (pass) => {
      const tools = Object.keys(TOOLS).filter((tool) => pass.session.offers(tool));
      passes.push({ to: pass.destination, texts: pass.entries.map((entry) => entry.text), tools, pass });
      return respond(pass, passes.length);
    };
    const given = {
      space,
      requester,
      spaces: (id) => spaces[id],
      message,
      history: earlier,
      tools: Object.keys(TOOLS),
    };
    const turn = await gate.turn({ ...given, ...more }, respond && recording);
    if (turn.reply) history.push(turn.reply);
    return { id: message.id, turn, passes };
  }
  const store = (pass, tool, args) =>
    pass.call(tool, args, ({ id }) => history.push({ id, text: args.text }) && 'Done.');
  /** What a new context in that space is shown of the history. */
  const shown = async (space, requester) => (await say(space, requester, '?', () => '')).passes[0].texts.slice(0, -1);
  return { gate, spaces, history, say, store, shown };
}

export const fate = (work) =>
  work.then(
    () => 'done',
    (error) => error.rule ?? error,
  );
