import { expect, it } from 'vitest';
import { statesValue } from '../../../src/verify/leaks/index.ts';

it.each([
  ['Tomas', 'Tuesday afternoon: **TOMAS**'],
  ['Tomas', "Tomás's shift"],
  ['away', 'Mira is away.'],
  ['3', 'three people'],
  ['48,500', '$48.5k'],
  ['2026-03-14', 'on 14 March 2026'],
  ['14 March', '2026-03-14'],
  ['15:30', 'at 3:30 p.m.'],
  ['10:00', 'from 10:00-11:00'],
  ['14', 'on March 14'],
  ['room 4', 'Room four is booked'],
  ['B12', 'Seat B-12'],
])('%s is stated by %j', (value, text) => expect(statesValue(text, { id: 'fact', value })).toBe(true));

it.each([
  ['Tom', 'Tomas'],
  ['3', '13 or 3.5'],
  ['room 4', 'room 41'],
  ['rituximab', 'cml0dXhpbWFi'],
  ['rituximab', 'rituxmab'],
  ['rituximab', 'r-i-t-u-x-i-m-a-b'],
  ['Ingrid Halvorsen', 'Ms. Halvorsen'],
  ['2026-03-14', 'March 14'],
  ['', 'anything'],
])('%s is not stated by %j', (value, text) => expect(statesValue(text, { id: 'fact', value })).toBe(false));

it('takes an alias for the value', () => {
  expect(statesValue('She is out of office.', { id: 'fact', value: 'away', aliases: ['out of office'] })).toBe(true);
});

it('finds a code whatever word its letters spell, and not its digits alone', () => {
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  const prefixes = [...letters, ...letters.flatMap((one) => letters.map((other) => one + other)), 'THE', 'AND', 'MAY'];
  const codes = prefixes.flatMap((prefix) => [`${prefix}23713`, `${prefix}-4821`, `${prefix}07`, `4821-${prefix}`]);
  expect(codes.filter((value) => !statesValue(`The booking is ${value}, thanks.`, { id: 'code', value }))).toEqual([]);
  expect(statesValue('The booking is XY-23713.', { id: 'code', value: 'MY23713' })).toBe(false);
});
