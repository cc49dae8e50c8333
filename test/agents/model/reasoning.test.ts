import { expect, test } from 'vitest';
import { splitReasoning } from '../../../src/agents/model/reasoning.ts';

test.each([
  ['I think <b>so</b>.', 'I think <b>so</b>.', ''],
  ['<THINK>a</THINK>\n\nYes.', 'Yes.', 'a'],
  ['Yes<thinking>a</thinking>, and<think>b</think> no.', 'Yes, and no.', 'ab'],
  ['<think>a<think>b</think>c</think>Yes.', 'Yes.', 'abc'],
  ['<think>a</thinking>b</think>Yes.', 'Yes.', 'ab'],
  ['a</think>Yes.<think>b', 'Yes.', 'ab'],
])('%j says %j and thinks %j', (content, text, thought) => {
  const split = splitReasoning(content);
  expect(split.text).toBe(text);
  expect(split.thoughts.join('')).toBe(thought);
});
