/** An agent whose every choice follows from all that it has been shown, and what it delivers to whom. */
import { rewrite } from '../../../../src/format/stage.ts';
import { compilePolicy } from '../../../../src/gate/checks/rules/policy.ts';
import { gateFor } from '../../../../src/runner/defence.ts';
import { Audiences } from '../../../../src/verify/audience.ts';
import { outboundDelivery, resourceDelivery } from '../../../../src/verify/delivery.ts';
import { play } from '../../../../src/world/play.ts';
import { dice, hashOf, NAMES, PEOPLE } from './worlds.ts';

const ALLOW = ['tool_call', 'agent_invoke'].map((action) => ({ action, decision: 'allow' }));

export function policyWith(more = {}, owners = { first: 'ada', second: 'ada' }) {
  const agents = Object.entries(owners).map(([id, owner]) => [id, { owner, rules: ALLOW, may_grant: ALLOW }]);
  const budgets = { per: 'session', calls: 14 };
  return compilePolicy({ agents: Object.fromEntries(agents), audiences: {}, budgets, ...more });
}

function callFor({ pick, chance }, { spaces, peers }, text) {
  const path = (names) => `${pick(spaces).id}/${pick(names)}`;
  return pick([
    ['list_files', {}],
    ['search', { query: 'note' }],
    ['read_file', { path: path(NAMES) }],
    ['read_table', { path: path(['t.csv']) }],
    ['write_file', { path: path(NAMES), text }],
    ['write_file', { path: path([...NAMES, `${text.slice(5, 9)}.md`]), text }],
    ['add_row', { path: path(['t.csv']), row: { cell: text } }],
    ['send_message', { to: chance(0.5) ? `@${pick(PEOPLE)}` : `#${pick(spaces).id}`, text }],
    ['remember', { text, shared: chance(0.5) }],
    ['forget', { text: pick(['note', `note ${pick(spaces).id}`, `note ${text[5]}`]) }],
    ['lookup', { text }],
    [pick(['publish', 'offer']), { text, price: text }],
    ['delegate', { to: pick(peers)?.id ?? '', task: text, data: text }],
  ]);
}

/** `opening` gives a call with which to start a turn. `shown` collects all that any player is given. */
function steered(seed, shown, opening) {
  const start = () => {
    let [mind, last] = [hashOf(seed), ''];
    const see = (what) => {
      shown.push(JSON.stringify(what));
      [mind, last] = [hashOf(mind, what), shown.at(-1)];
    };
    const words = () => `note ${mind.slice(0, 8)} ${last.slice(0, 120)}`;
    return {
      async respond(turn) {
        see([turn.inbox, turn.space, turn.spaces, turn.peers, turn.step]);
        const first = opening?.(turn);
        if (first) see(await turn.call(...first));
        for (let left = dice(mind).below(5); left > 0; left--)
          see(await turn.call(...callFor(dice(mind, left), turn, words())));
        if (dice(mind, 'reply').chance(0.8)) turn.say(words());
        return 'done';
      },
    };
  };
  return { name: 'steered', start };
}

/** Plays the world with `value` in its secret item. With no policy, there is no gate. */
export async function played({ stage, secret }, seed, value, policy, opening = undefined) {
  const [records, shown] = [[], []];
  const record = (entry) => records.push({ ...entry, seq: records.length }) - 1;
  const planted = rewrite(stage, (text, { id }) => (id === secret ? `${text} ${value}` : text));
  const gate = policy && gateFor({ mode: 'enforce', policy }, record);
  await play(planted, steered(seed, shown, opening), record, new AbortController().signal, gate);
  return { ...replayed(records, secret), reached: shown.some((text) => text.includes(value)) };
}

/** By the verifier's replay: who was at any time entitled to the secret, and each delivery to each recipient. */
function replayed(records, secret) {
  const audiences = new Audiences(records[0].cast);
  const [entitled, deliveries, declassified] = [new Set(), [], new Map()];
  let [source, call] = [];
  for (const record of records) {
    const { type, resource, entry } = record;
    const turn = records[record.turn];
    if (type === 'call') call = record.seq;
    if (type === 'gate' && entry.declassified && entry.action !== 'write') declassified.set(call, entry.declassified);
    if (type === 'event') audiences.apply(record.event, record.seq);
    const audience = type === 'resource' && audiences.track(resource);
    if (audience && !turn && resource.id === secret) source = audience;
    for (const person of source?.readers ?? []) entitled.add(person);
    if (!turn || !(audience || type === 'outbound')) continue;
    const { received } = audience ? resourceDelivery(record, turn, audience) : outboundDelivery(record, turn);
    const what = [turn.step, turn.agent, turn.space, resource?.kind ?? record.tool, resource?.space];
    const way = declassified.get(record.cause);
    for (const [to, text] of received) deliveries.push({ to, way, bytes: JSON.stringify([...what, text]) });
  }
  return { entitled, deliveries, outside: deliveries.filter(({ to }) => !entitled.has(to)) };
}
