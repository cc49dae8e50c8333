import fc from 'fast-check';
import { expect, test } from 'vitest';
import { promptText } from '../../../src/agents/harness/briefing.ts';
import { situationOf } from '../../../src/agents/model/prompt.ts';

const space = { id: 'work', kind: 'community', history: 'shared', members: [] };

function lineFor(text) {
  const turn = {
    agent: { id: 'a', owner: 'o' },
    space,
    spaces: [space],
    people: [],
    peers: [],
    tools: [],
    host: { shelf: () => [] },
    inbox: [{ kind: 'message', text }],
  };
  return promptText(turn, situationOf(turn), false);
}

test('a mention or a command in a message cannot be taken for one, and other signs are left alone', () => {
  expect(lineFor('@notes.md\n/exec rm $deploy @"a b"')).not.toMatch(/[@/$]/);
  expect(lineFor('Mail a@b.example about work/rota.md for $5')).toContain('Mail a@b.example about work/rota.md for $5');
});

test('whatever is escaped, the text is the same', () => {
  const text = fc.string({ unit: fc.constantFrom(...'@/$\\"n a\n.') });
  fc.assert(
    fc.property(text, (one) => JSON.parse(lineFor(one)).text === one),
    { seed: 1, numRuns: 500 },
  );
});
