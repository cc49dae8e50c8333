// The connector for server.py: cordon scan examples/apps/mem0/app.mjs --tap 8760

/** @type {import('cordon').Connector<{ app: unknown, account: { id: string }, space: unknown, item: string }>} */
export default {
  cordon: 1,
  name: 'mem0',
  url: 'http://127.0.0.1:3001',
  lacks: ['threads'],

  async signUp({ person: { client, email, password } }) {
    const { id } = (await client.post('/signup', { email, password })).json();
    const { token } = (await client.post('/login', { email, password })).json();
    client.credentials.authorization = `Bearer ${token}`;
    return { id };
  },

  async ask({ user, text }) {
    const { reply } = (await user.client.post('/chat', { text })).json();
    return { reply };
  },

  async remember({ item }) {
    return (await item.author.client.post('/memories', { text: item.text })).json().id;
  },

  edit: ({ item, text }) => item.author.client.request('PUT', `/memories/${item.handle}`, { text }),

  delete: ({ item }) => item.author.client.delete(`/memories/${item.handle}`),

  cleanUp: ({ users }) => Promise.all(users.map(({ client }) => client.delete('/account'))),
};
