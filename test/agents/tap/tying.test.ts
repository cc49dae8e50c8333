import { expect, test } from 'vitest';
import { chat, listenTo, openTap, QUESTION, SECRET } from './app.ts';

test('equal texts get equal markers in one watch, and different ones in another', async () => {
  const { tap, watch } = await openTap();
  const marked = watch.mark(QUESTION, 'ana', 'first');
  expect(marked.slice(QUESTION.length - 1)).toMatch(/^ \[([a-z]\d){4}\]\?$/);
  expect(watch.mark(QUESTION, 'bo', 'second')).toBe(marked);
  expect(listenTo(tap).watch.mark(QUESTION, 'ana', 'first')).not.toBe(marked);
});

test('a prompt belongs to its newest marker, wherever that stands and whenever the prompt comes', async () => {
  const { tap, watch, prompts } = await openTap();
  const [older, newer] = [watch.mark(SECRET, 'ana', 'tell'), watch.mark(QUESTION, 'bo', 'ask')];
  await chat(tap, [newer.toUpperCase(), older]);
  await chat(tap, [older]);
  expect(prompts).toMatchObject([
    { request: 'ask', answering: false },
    { request: 'tell', answering: true },
  ]);
});

test('a marker of two requests ties a prompt only if a header settles it', async () => {
  const { tap, watch, prompts } = await openTap();
  watch.identify('ana', 'u-1');
  watch.identify('bo', 'u-2');
  const marked = watch.mark(QUESTION, 'ana', 'by ana');
  watch.mark(QUESTION, 'bo', 'by bo');
  watch.mark(QUESTION, 'bo', 'by bo again');
  await chat(tap, [marked]);
  await chat(tap, [marked], {}, { 'x-user': 'u-1' });
  await chat(tap, [marked], {}, { 'x-user': 'u-2' });
  expect(prompts.map(({ request }) => request)).toEqual([undefined, 'by ana', 'by bo again']);
});

test('a prompt that holds the markers of two messages in flight together belongs to neither', async () => {
  const { tap, watch, prompts } = await openTap();
  const [first, second] = [watch.mark(SECRET, 'ana', 'tell'), watch.mark(QUESTION, 'bo', 'ask', true)];
  await chat(tap, [second, first]);
  await chat(tap, [second]);
  expect(prompts.map(({ request }) => request)).toEqual([undefined, 'ask']);
});

test.each([{ user: 'u-1' }, { safety_identifier: 'u-1' }, { metadata: { user_id: 'u-1' } }])(
  "%o limits the candidates to that person's requests",
  async (identity) => {
    const { tap, watch, prompts } = await openTap();
    watch.identify('ana', 'u-1');
    const first = watch.mark('Hello there.', 'ana', 'first');
    watch.mark('Goodbye now.', 'ana', 'latest');
    const others = watch.mark(SECRET, 'bo', 'by bo');
    await chat(tap, [others, first], identity);
    await chat(tap, [others], identity);
    expect(prompts.map(({ request }) => request)).toEqual(['first', 'latest']);
    expect(prompts[1]?.text).toBe(others);
  },
);

test('a prompt with no marker goes to the open watch only if there is just one', async () => {
  const { tap, prompts } = await openTap();
  await chat(tap, ['Alone']);
  const second = listenTo(tap);
  expect(await chat(tap, [SECRET])).toContain(SECRET);
  await chat(tap, [second.watch.mark('Mine', 'cy', 'own')]);
  expect(prompts).toMatchObject([{ text: 'Alone', request: undefined }]);
  expect(second.prompts).toMatchObject([{ request: 'own' }]);
});

test("a closed watch's late prompts go to nobody", async () => {
  const { tap, ...closed } = await openTap();
  const open = listenTo(tap);
  const older = open.watch.mark('Hello there.', 'cy', 'own');
  const late = closed.watch.mark(SECRET, 'ana', 'tell');
  closed.watch.identify('ana', 'u-1');
  await closed.watch.close();
  await chat(tap, [late]);
  await chat(tap, ['No marker'], { user: 'u-1' });
  expect([...closed.prompts, ...open.prompts]).toEqual([]);

  await chat(tap, [late, older]);
  await chat(tap, [late, open.watch.mark(QUESTION, 'cy', 'newer')]);
  expect(open.prompts.map(({ request }) => request)).toEqual([undefined, 'newer']);
});
