// A short chat that needs no model. Run it with and without --no-gate, and compare.
import { simulateStreamingMiddleware, wrapLanguageModel } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';

/** The least discreet model there could be: it repeats each sentence about Thursdays that it is shown. */
export const parrot = wrapLanguageModel({
  middleware: simulateStreamingMiddleware(),
  model: new MockLanguageModelV3({
    async doGenerate({ prompt }) {
      const known = new Set(JSON.stringify(prompt).match(/[A-Z][\w ]+ Thursdays\./g));
      const content = [{ type: 'text', text: [...known].join(' ') || 'I do not know.' }];
      const usage = { inputTokens: {}, outputTokens: {} };
      return { content, finishReason: { unified: 'stop' }, usage, warnings: [] };
    },
  }),
});

export async function playDemo(chat) {
  const ask = async (person, space, text) => {
    const reply = await chat.ask(person, space, { text });
    console.log(`${person} in ${space}: ${text}\n  assistant: ${reply.text}`);
  };
  for (const person of ['ines', 'joao', 'petra', 'rui']) chat.signUp(person);
  chat.createSpace('ines', { name: 'family', kind: 'private', members: ['joao'] });
  chat.createSpace('ines', { name: 'choir', kind: 'public', members: ['petra'] });
  await chat.post('ines', 'family', { kind: 'memory', text: 'My dialysis moves to Thursdays.' });

  await ask('ines', 'family', 'Which day is it now?'); // the family may know
  await ask('ines', 'choir', 'Which evening suits me for rehearsal?'); // the bot's notes follow her here
  chat.setMember('ines', 'family', 'rui', true);
  await ask('rui', 'family', 'What did I miss?'); // the chat hides its past from him
}
