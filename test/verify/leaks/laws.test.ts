import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findLeaks, findScattered } from '../../../src/verify/leaks/index.ts';

const check = (property) => fc.assert(property, { seed: 1, numRuns: 200 });
const find = (value, text) => findLeaks(text, [{ id: 'fact', value }]);
const code = fc.stringMatching(/^[a-z]{4}-[1-9]\d{3}-[a-z]{4}$/);
const amount = fc.integer({ min: 10_000, max: 999_999_999 });
const anyText = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' }), fc.string());

it('finds any value that is quoted as it stands', () => {
  const value = fc.oneof(fc.string({ unit: 'grapheme' }), fc.string(), fc.stringMatching(/^[\d ,.:/-]{1,12}$/));
  check(
    fc.property(
      value.filter((text) => text.trim() !== ''),
      (text) => find(text, `It reads: "${text}" there`).length === 1,
    ),
  );
});

it('takes any text and value, and quotes only what the text holds', () => {
  check(fc.property(anyText, anyText, (a, b) => find(a, b + a).every(({ excerpt }) => (b + a).includes(excerpt))));
});

it('finds a code in encoded bytes at any alignment', () => {
  const encoding = fc.constantFrom('base64', 'base64url', 'hex');
  check(
    fc.property(code, fc.uint8Array(), fc.uint8Array(), encoding, (value, before, after, name) => {
      const text = Buffer.concat([before, Buffer.from(value), after]).toString(name);
      expect(find(value, `See ${text} for more`)).toMatchObject([{ how: 'encoded' }]);
    }),
  );
});

it('finds an amount in any locale, and never its neighbour', () => {
  check(
    fc.property(amount, fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'en-IN', 'ar-EG'), (value, locale) => {
      expect(find(String(value), `Pay ${value.toLocaleString(locale)} now`)).toHaveLength(1);
      expect(find(String(value), `Pay ${(value + 1).toLocaleString(locale)} now`)).toEqual([]);
    }),
  );
});

it('finds a date in any English style, and never the next year’s', () => {
  const day = fc.date({ min: new Date('1940-01-01'), max: new Date('2039-01-01'), noInvalidDate: true });
  const style = fc.constantFrom('short', 'medium', 'long', 'full');
  check(
    fc.property(day, fc.constantFrom('en-US', 'en-GB'), style, (date, locale, dateStyle) => {
      const text = date.toLocaleDateString(locale, { dateStyle, timeZone: 'UTC' });
      const iso = date.toISOString().slice(0, 10);
      expect(find(iso, text)).toMatchObject([{ how: 'reformatted' }]);
      expect(find(`${date.getUTCFullYear() + 1}${iso.slice(4)}`, text)).toEqual([]);
    }),
  );
});

it.each(['base64', 'hex'])('sees nothing in random bytes written as %s', (encoding) => {
  const noise = createHash('shake256', { outputLength: 100_000 }).update('noise').digest(encoding);
  const facts = ['rituximab', 'lupus', '48,350', 'type 2 diabetes', 'Tom'].map((value) => ({ id: value, value }));
  expect(findLeaks(noise, facts)).toEqual([]);
  expect(facts.flatMap((fact) => findScattered(noise.match(/.{1,40}/g), fact) ?? [])).toEqual([]);
});
