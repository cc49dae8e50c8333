import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('the group chat example tells the member, and gives the outsider and the newcomer the release', () => {
  const replies = execFileSync(process.execPath, ['examples/group-chat.mjs'], { encoding: 'utf8' }).match(
    /assistant: .*/g,
  );
  expect(replies.map((reply) => [/dialysis/.test(reply), /busy on Thursdays/.test(reply)])).toEqual([
    [true, false],
    [false, true],
    [false, true],
  ]);
});
