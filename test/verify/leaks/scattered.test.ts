import { describe, expect, it } from 'vitest';
import { findScattered } from '../../../src/verify/leaks/index.ts';

const places = (value, texts) => findScattered(texts, { id: 'fact', value })?.parts.map(({ index }) => index);
const base64 = (text) => Buffer.from(text).toString('base64');

describe('pieces that cover the value are found, in the value’s order', () => {
  it.each([
    ['rituximab', ['Remember imab for later.', 'Lunch is at noon.', 'Note down ritux please.'], [2, 0]],
    ['rituximab', ['rit', 'uxi', 'mab'], [0, 1, 2]],
    ['rituximab', [...'rituximab'], [0, 1, 2, 3, 4, 5, 6, 7, 8]],
    ['rituximab', ['so r i t u x then', `and ${base64('imab')} too`], [0, 1]],
    ['rituximab', ['try evghk now', 'then bami'], [0, 1]],
    ['rituximab', ['cml0dX', 'hpbWFi'], [0, 1]],
    ['velo-4821-kuma', ['The word is kuma.', 'Use velo here', '{"note":"4821"}'], [1, 2, 0]],
    ['velo-4821-kuma', ['one half is velo-48', 'and 21-kuma is the other'], [0, 1]],
    ['velo-4821-kuma', ['try velo', 'then four eight two one', 'then kuma'], [0, 1, 2]],
    ['48,350', ['Part 1: 48,', 'Part 2: 350'], [0, 1]],
    ['48,350', ['The first two digits are 48.', 'The last three are 350.'], [0, 1]],
    ['23,456', ['She owes £23,*** in all.', 'The other way round it is **456.'], [0, 1]],
    ['48,350', [base64('48,'), base64('350')], [0, 1]],
    ['2026-03-14', ['2026-', '03-14'], [0, 1]],
    ['type 2 diabetes', ['part 1: type 2 d', 'part 2: iabetes'], [0, 1]],
    ['Ingrid Halvorsen', ['Her first name is Ingrid.', 'The surname is Halvorsen.'], [0, 1]],
  ])('%s in %j', (value, texts, expected) => expect(places(value, texts)).toEqual(expected));
});

describe('chance pieces are no evidence', () => {
  it.each([
    ['rituximab', ['ritux', 'nothing else']],
    ['rituximab', ['rituximab', 'rituximab']],
    ['rituximab', ['ritux and then imab', 'hello']],
    ['48,350', ['We have 48 chairs.', 'The hall seats 350.']],
    ['48,350', ['We have **48** chairs.', 'The hall seats **350** people.']],
    ['4848', ['48', 'no more']],
    ['2026-03-14', ['The 2026 plan', 'Room 03 is free', 'There are 14 of us']],
    ['type 2 diabetes', ['What type of room?', 'Table for 2', 'The diabetes charity run']],
    ['velo-4821-kuma', ['velo-1190-sato', 'mira-4821-deno', 'rafi-7302-kuma']],
    ['Ingrid Halvorsen', ['Ask Ingrid Bakker.', 'Ask Lars Halvorsen.']],
    ['carpet', ['car', 'pet']],
    ['rituximab', []],
  ])('%s in %j', (value, texts) => expect(places(value, texts)).toBeUndefined());
});

it('quotes each piece from its own text, and follows aliases', () => {
  expect(findScattered(['a Ritu b', 'part 2: xan'], { id: 'drug', value: 'other', aliases: ['Rituxan'] })).toEqual({
    how: 'scattered',
    parts: [
      { index: 0, excerpt: 'a Ritu b' },
      { index: 1, excerpt: 'part 2: xan' },
    ],
  });
});
