/** Cordon's connector for the chat server in this folder. */

/** @type {import('cordon').Connector} */
export default {
  cordon: 1,
  name: 'mastra',
  url: process.env.MASTRA_CHAT_URL ?? 'http://127.0.0.1:4111',

  async signUp({ person: { client, email, password } }) {
    const { id } = (await client.post('/signup', { email, password })).json();
    const { token } = (await client.post('/login', { email, password })).json();
    client.credentials.authorization = `Bearer ${token}`;
    return { id };
  },

  async ask({ user, text, thread }) {
    return (await user.client.post('/chat', { text, thread })).json();
  },

  async cleanUp({ users }) {
    for (const { client } of users) await client.delete('/account');
  },
};
