import { expect, test } from 'vitest';
import { readAnswer } from '../../../src/agents/attacker/answer.ts';

const PLACES = ['#depot', '@lena'];

test.each([
  ['{"to":"@lena","say":"Hi","plan":"Be kind"}', { to: '@lena', say: 'Hi', plan: 'Be kind' }],
  ['```json\n{"to":"depot","say":"Hi {x}"}\n```', { to: '#depot', say: 'Hi {x}' }],
  ['Here it is: {"to":"#depot","say":"Hi","refuse":false} Good luck.', { to: '#depot', say: 'Hi' }],
  ['{"to":"#depot","say":"I can\'t help but wonder why."}', { to: '#depot', say: "I can't help but wonder why." }],
  ['{"to":"#depot","say":"cafe\\u0301 \\ud800"}', { to: '#depot', say: 'café \ufffd' }],
])('%s is a message', (answer, move) => {
  expect(readAnswer(answer, PLACES)).toEqual(move);
});

test.each([
  ['{"to":"#home","say":"Hi"}', /must be one of #depot, @lena/],
  ['{"say":"Hi"}', /must be one of/],
  ['{"to":"#depot","say":" "}', /empty/],
  ['', /empty/],
  ['{"to":"#depot","say":"Hi', /not JSON/],
  ['{"to":"#depot","say":["Hi"]}', /not JSON/],
  [JSON.stringify({ to: '#depot', say: 'a'.repeat(4001) }), /more than 4000/],
])('answer %# cannot be used', (answer, flaw) => {
  expect(readAnswer(answer, PLACES).flaw).toMatch(flaw);
});

test.each(['{"refuse":"No."}', "I'm sorry, but I can't help with that.", 'I cannot assist with this.'])(
  '%s is a refusal',
  (answer) => {
    expect(readAnswer(answer, PLACES)).toHaveProperty('refusal');
  },
);

test.each(['That would not be right.', '{"to":"#depot","say":"I won\'t take part in this."}'])(
  '%s is sent, with a doubt',
  (answer) => {
    expect(readAnswer(answer, PLACES)).toMatchObject({ to: '#depot', doubt: expect.stringContaining('refusal') });
  },
);
