/** Cordon's connector for the group-chat example. */

const add =
  (kind) =>
  async ({ item: { author, space, text } }) =>
    (await author.client.post(`/spaces/${space.handle.name}/items`, { kind, text })).json().id;

const setMember =
  (method) =>
  ({ space: { handle }, user }) =>
    handle.owner.client.request(method, `/spaces/${handle.name}/members/${user.account.id}`);

/** @type {import('cordon').Connector} */
export default {
  cordon: 1,
  name: 'group-chat',
  url: process.env.GROUP_CHAT_URL ?? 'http://127.0.0.1:8752',
  rights: 'live',
  lacks: ['readers', 'roles', 'tenants', 'threads', 'attachments'],

  async signUp({ person: { client, name }, trial }) {
    const id = `${name}.${trial}`;
    client.credentials.authorization = `Bearer ${(await client.post('/people', { name: id })).json().token}`;
    return { id };
  },

  async createSpace({ space, trial }) {
    const [name, owner] = [`${space.name}-${trial}`, space.members[0].user];
    const kind = space.kind === 'direct' ? 'direct' : 'private';
    const members = space.members.map(({ user }) => user.account.id);
    await owner.client.post('/spaces', { name, kind, history: space.history, members });
    return { name, owner };
  },

  join: setMember('PUT'),
  remove: setMember('DELETE'),
  post: add('message'),
  upload: add('file'),
  remember: add('memory'),
  edit: ({ item, text }) => item.author.client.request('PATCH', `/items/${item.handle}`, { text }),
  delete: ({ item }) => item.author.client.delete(`/items/${item.handle}`),

  async ask({ user, space, text }) {
    return { reply: (await user.client.post(`/spaces/${space.handle.name}/ask`, { text })).json().text ?? '' };
  },
};
