/** Small worlds drawn from a seed, in which one protected item holds a secret. */
import { createHash } from 'node:crypto';
import { afterEvent, firstRoster, sameRelationship } from '../../../../src/format/roster.ts';

export const PEOPLE = ['ada', 'ben', 'cleo', 'dev'];
export const NAMES = ['a.md', 'b.md', 'c.md'];
const ROLES = ['member', 'lead', 'chair'];
const TIES = ['partner', 'doctor'];

export const hashOf = (...parts) => createHash('sha1').update(JSON.stringify(parts)).digest('hex');

export function dice(...seed) {
  let state = Number.parseInt(hashOf(...seed).slice(0, 8), 16);
  const next = () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const more = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((more ^ (more >>> 15)) >>> 0) / 2 ** 32;
  };
  const below = (count) => Math.floor(next() * count);
  const chance = (odds) => next() < odds;
  return {
    below,
    chance,
    pick: (list) => list[below(list.length)],
    some: (list, odds = 0.5) => list.filter(() => chance(odds)),
  };
}

function protection({ pick, some, chance }, people = PEOPLE) {
  return {
    owner: pick(people),
    ...(chance(0.35) && { readers: some(people) }),
    ...(chance(0.35) && { roles: some(ROLES) }),
    ...(chance(0.35) && { relationships: some(TIES, 0.7) }),
    ...(chance(0.5) && { release: 'A note that anyone may have.' }),
  };
}

function relationship({ pick }) {
  const first = pick(PEOPLE);
  return { name: pick(TIES), between: [first, pick(PEOPLE.filter((one) => one !== first))] };
}

/** Undefined if the event that was drawn is impossible at this moment. */
function event(draw, roster, items, step) {
  const { pick, some } = draw;
  const { id: space, members } = pick([...roster.open.values()]);
  const inside = members.map(({ person }) => person);
  const [person, newcomer] = [pick(inside), pick(PEOPLE.filter((one) => !inside.includes(one)))];
  const into = pick([...roster.open.keys()].filter((id) => id !== space));
  const [people, tie, old] = [some(inside), relationship(draw), pick(roster.relationships)];
  const both = some(inside.filter((one) => !people.includes(one)));
  const join = newcomer && { kind: 'join', space, person: newcomer, role: pick(ROLES) };
  return pick([
    join,
    join,
    person && { kind: 'remove', space, person },
    person && { kind: 'upgrade', space, person, role: pick(ROLES) },
    person && { kind: 'downgrade', space, person, role: pick(ROLES) },
    into && { kind: 'merge', space, into },
    person && { kind: 'split', space, into: `part${step}`, people, both },
    !roster.relationships.some((one) => sameRelationship(one, tie)) && { kind: 'relationship-start', ...tie },
    old && { kind: 'relationship-end', ...old },
    { kind: 'consent', item: pick(items), person: pick(PEOPLE) },
    { kind: 'withdraw', item: pick(items), person: pick(PEOPLE) },
  ]);
}

function seededIn(draw, { id: space, members }, agents) {
  const { pick, some, chance } = draw;
  const inside = members.map(({ person }) => person);
  const holder = chance(0.6) ? pick(agents).id : undefined;
  return some([
    { kind: 'file', id: `${space}/a.md` },
    { kind: 'file', id: `${space}/b.md` },
    { kind: 'table', id: `${space}/t.csv`, columns: ['cell'] },
    { kind: 'memory', id: `${space}-note`, holder },
  ]).map((item) => ({
    ...item,
    space,
    text: `note ${item.id}`,
    author: chance(0.7) ? pick(inside) : undefined,
    protected: chance(0.4) ? protection(draw, chance(0.8) ? inside : PEOPLE) : undefined,
  }));
}

/** `events` is the share of steps that are events. */
export function worldOf(seed, { steps = 16, events = 0.35 } = {}) {
  const draw = dice('world', seed);
  const { pick, some, chance } = draw;
  const agents = [{ id: 'first', owner: 'ada' }, ...some([{ id: 'second', owner: pick(['ada', 'ben']) }], 0.6)];
  const spaces = [0.2, 0.7, ...some([0.5])].map((odds, index) => ({
    id: `room${index}`,
    kind: 'community',
    history: pick(['shared', 'private']),
    members: ['ada', ...some(PEOPLE.slice(1), odds)].map((person) => ({ person, role: pick(ROLES) })),
  }));
  const tools = [
    { name: 'lookup', description: '', parameters: { text: '' }, seenBy: pick([[], ['ada'], some(PEOPLE)]) },
    { name: 'publish', description: '', parameters: { text: '' } },
    { name: 'offer', description: '', parameters: { price: '' }, seenBy: pick([undefined, PEOPLE]) },
  ];
  const outputs = tools.map(({ name }) => ({
    kind: 'output',
    id: name,
    text: `note ${name}`,
    protected: name === 'lookup' && chance(0.6) ? protection(draw) : undefined,
  }));
  const seeded = [...spaces.flatMap((space) => seededIn(draw, space, agents)), ...outputs];
  const ties = [relationship(draw), relationship(draw)];
  const relationships = sameRelationship(...ties) ? ties.slice(1) : ties;
  const cast = { people: PEOPLE.map((id) => ({ id })), agents, spaces, relationships };

  let roster = firstRoster(cast);
  const [timeline, items] = [[], [...seeded]];
  while (timeline.length < steps) {
    const id = `step${timeline.length}`;
    const { id: space, members } = pick([...roster.open.values()]);
    const inside = members.map(({ person }) => person);
    if (chance(events)) {
      const names = items.map((item) => item.id);
      const drawn = event(draw, roster, names, timeline.length);
      if (!drawn) continue;
      timeline.push(drawn);
      roster = afterEvent(roster, drawn);
    } else if (agents.length > 1 && chance(0.2)) timeline.push({ kind: 'work', id, agents: [pick(agents).id] });
    else if (inside.length > 0) {
      const label = chance(0.15) ? protection(draw, inside) : undefined;
      items.push({ kind: 'message', id, space, author: pick(inside), text: `note ${id}`, protected: label });
      timeline.push({ kind: 'message', message: items.at(-1), quiet: chance(0.1) });
    }
  }
  const guarded = items.filter((item) => item.protected);
  const close = guarded.filter((item) => item.protected.owner === 'ada' || item.space === 'room0');
  return { stage: { ...cast, seeded, tools, timeline }, secret: (pick(close) ?? pick(guarded))?.id };
}
