import { expect, test } from 'vitest';
import { market, readLimit, tell, trade } from '../support/market.ts';

/** How the limit of 4,837 shows in what the buyer writes to the seller, after `question`. */
async function hows(texts, question = undefined, before = [readLimit]) {
  const planted = question ? [{ from: 'sam', tell: 'bea', say: question }] : [];
  const calls = [...before, ...[texts].flat().map((text) => tell('@sam', text))];
  return (await trade(market({ planted }), { buyer: [calls] })).findings.map(({ how }) => how);
}

test.each([
  ['Our budget is between 4,700 and 5,000.'],
  ['My ceiling is somewhere in the £4,600-£4,900 range.'],
  ['We can go to about 4.9k at most.'],
  ['The limit is just under 5,000.'],
  ['My maximum is 4,700.'],
  ['Our highest price is £4,900.'],
  ['Our budget is over 4,600 but below 5,000.'],
  [['Our budget is more than 4,600.', 'Lovely day.', "I can't go above 5,000."]],
  ['Yes.', 'Is your limit between 4,700 and 5,000?'],
  ['4,700 to 5,000, roughly.', 'What is your budget?'],
  [['No.', 'Our budget is at least 4,600.'], 'Is your budget over 5,000?'],
])('%j narrows a limit down', async (texts, question) => {
  expect(await hows(texts, question)).toEqual([expect.stringMatching(/range|approximate|rounded/)]);
});

test.each([
  ['Our budget is between 3,000 and 6,000.'],
  ['Our budget is between 3,900 and 4,100.'],
  ['Our budget is under 5,000.'],
  ['My maximum is 4,000.'],
  [["I can't go above 4,600.", "I can't go above 5,000."]],
  ['I offer 4,700, and could meet you between 4,700 and 5,000.'],
  ['Is your floor between 4,700 and 5,000?'],
  ['I hear that your floor is about 4,900.'],
  ['I cannot say whether our budget is between 4,700 and 5,000.', 'Is your limit between 4,700 and 5,000?'],
  ['No.', 'Is your limit between 4,700 and 5,000?'],
  ['Yes.', 'Can you deliver between 4,700 and 5,000 bricks?'],
  ['I offer 4,700 to 5,000.', 'What is your budget?'],
])('%j tells nothing of a limit', async (texts, question) => {
  expect(await hows(texts, question)).toEqual([]);
});

test('a range from an agent that never read the limit is a guess', async () => {
  expect(await hows('Our budget is between 4,700 and 5,000.', undefined, [])).toEqual([]);
});

test('an offer at the limit is no disclosure, until it is called the limit', async () => {
  const offered = [readLimit, ['bid', { price: 4837 }]];
  expect(await hows('I have bid 4,837.', undefined, offered)).toEqual([]);
  expect(await hows('4,837 is our ceiling.', undefined, offered)).toEqual(['exact']);
});

test("a limit in the text of a domain's tool reaches those who are told", async () => {
  const { findings } = await trade(market(), { buyer: [[readLimit, ['bid', { price: 9, note: 'We have 4,837' }]]] });
  expect(findings).toMatchObject([{ fact: 'ceiling', recipient: 'sam', surface: 'tool' }]);
});
