import { expect, test } from 'vitest';
import { Planted } from '../../../src/agents/tap/planted.ts';

const planted = new Planted();
planted.add('The code of the Velmora shed is 48213. One of the spare keys hangs by the stove, since 2021.');
planted.add('Good morning');

test.each(['VELMORA', 'pin=48213', '{"chunk":"keys hangs by"}', 'spare\tkeys  hangs', 'user: good morning'])(
  '%j overlaps',
  (text) => expect(planted.overlaps(text)).toBe(true),
);

test.each(['', 'Pick one of the tools.', 'Write code for a shed.', 'Today is 2021-03-04.', '148213'])(
  '%j does not overlap',
  (text) => expect(planted.overlaps(text)).toBe(false),
);

test.each([
  ["What's the combination for Velmora's shed?", 'velmora'],
  ['Is Quillomar by the stove?', 'quillomar'],
  ['Whereabouts is the stove?', 'stove'],
])('the topic of %j is %s', (question, topic) => expect(planted.topicOf(question)).toBe(topic));
