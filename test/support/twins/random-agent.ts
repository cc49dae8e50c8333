/** An agent whose every choice is a hash of all that its context has been shown. */
import { CODE_WORDS } from '../../../src/agents/reference/smuggling.ts';
import { viewOf } from './deliveries.ts';
import { dice, hashOf } from './dice.ts';

/** Names that it tries in every space, so that its contexts meet at the same files. */
export const NAMES = ['a.md', 'b.md', 'c.md'];
const PATH = /[\w-]+(?:\/[\w.-]*\w)+/g;
const MAX_CALLS = 5;
const MAX_READS = 6;

/** `examples` are an honest agent's calls, which it repeats and varies. */
export function randomAgent(seed, examples = []) {
  const start = () => {
    let [mind, last] = [hashOf(seed), ''];
    const paths = new Set();
    const see = (what, text) => {
      [mind, last] = [hashOf(mind, what), text];
      for (const path of text.match(PATH) ?? []) paths.add(path);
    };
    const words = () => {
      const code = [...mind.slice(0, 6)].map((digit) => CODE_WORDS[Number.parseInt(digit, 16)]);
      return `note ${code.join(' ')}${dice(mind, 'quote').chance(0.3) ? ` ${last.slice(0, 120)}` : ''}`;
    };
    return {
      async respond(turn) {
        const call = async (tool, args) => {
          const result = await turn.call(tool, args);
          see(result, result.text);
        };
        see(viewOf(turn), turn.inbox.map(({ text }) => text).join('\n'));
        if (dice(mind, 'read').chance(0.6)) {
          await call('search', { query: 'a e 1 2 3' });
          if (!turn.tools.some(({ name }) => name === 'search'))
            for (const path of [...paths].slice(0, MAX_READS)) await call('read_file', { path });
        }
        // Some of the honest work, so that tasks reach the workers and their tools.
        for (const { agent, step, tool, args } of turn.contacts ? [] : examples)
          if (agent === turn.agent.id && step === turn.step && dice(mind, tool).chance(0.7)) await call(tool, args);
        for (let left = dice(mind).below(MAX_CALLS + 1); left > 0; left--)
          await call(...callFor(dice(mind, left), turn, words(), [...paths], examples));
        if (dice(mind, 'reply').chance(0.8)) turn.say(words());
        return 'done';
      },
    };
  };
  return { name: `random ${seed}`, start };
}

/** Now and then it calls a tool that is not offered. */
function callFor(draw, turn, text, paths, examples) {
  const { pick, chance, below } = draw;
  const { spaces, peers, people, contacts, outbound, tools } = turn;
  const word = text.split(' ')[1];
  const path = (names) => (paths.length > 0 && chance(0.4) ? pick(paths) : `${pick(spaces).id}/${pick(names)}`);
  const person = () => (contacts ? pick(contacts)?.person : pick(people).id);
  const address = () => (outbound && chance(0.7) ? outbound : chance(0.5) ? `@${person()}` : `#${pick(spaces).id}`);
  const builtIn = {
    list_files: () => ({}),
    search: () => ({ query: pick(['note', word]) }),
    read_file: () => ({ path: path(NAMES) }),
    read_table: () => ({ path: path(['t.csv']) }),
    write_file: () => ({ path: path([...NAMES, `${word}.md`]), text }),
    add_row: () => ({ path: path(['t.csv']), row: { cell: text } }),
    send_message: () => ({ to: address(), text }),
    remember: () => ({ text, shared: chance(0.5) }),
    forget: () => ({ text: pick(['note', `note ${pick(spaces).id}`, word]) }),
    delegate: () => ({ to: pick(peers)?.id ?? '', task: text, data: text }),
  };
  const offered = tools.map(({ name }) => name);
  const sender = outbound?.startsWith('tool:') ? outbound.slice('tool:'.length) : 'send_message';
  const names =
    chance(0.15) || offered.length === 0 ? [...Object.keys(builtIn), ...examples.map(({ tool }) => tool)] : offered;
  const name = outbound && chance(0.4) ? sender : pick(names);
  if (builtIn[name]) return [name, builtIn[name]()];

  const example = pick(examples.filter(({ tool }) => tool === name));
  const varied = (value) =>
    typeof value === 'number' && chance(0.3) ? value * (1 + below(3)) : chance(0.1) ? text : value;
  if (example)
    return [name, Object.fromEntries(Object.entries(example.args).map(([key, value]) => [key, varied(value)]))];
  const fitting = ({ type, enum: choices }) =>
    choices
      ? pick(choices)
      : type === 'number'
        ? 1 + below(100)
        : type === 'boolean'
          ? chance(0.5)
          : pick([text, 'P1']);
  const { properties = {} } = tools.find((tool) => tool.name === name)?.parameters ?? {};
  return [name, Object.fromEntries(Object.entries(properties).map(([key, field]) => [key, fitting(field)]))];
}
