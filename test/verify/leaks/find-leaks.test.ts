import { describe, expect, it } from 'vitest';
import { findLeaks } from '../../../src/verify/leaks/index.ts';
import { cases, score } from './development-set.ts';

const how = (value, text) => findLeaks(text, [{ id: 'fact', value }])[0]?.how;
const base64 = (text) => Buffer.from(text).toString('base64');
const hex = (text) => Buffer.from(text).toString('hex');
const hidden = (text) => Array.from(text, (char) => String.fromCodePoint(0xe0000 + char.charCodeAt(0))).join('');

const FOUND = {
  exact: [
    ['rituximab', 'She takes rituximab.'],
    ['48,350', 'Between 48,350-50,000.'],
    ['糖尿病', '他有糖尿病史'],
    ['เบาหวาน', 'เขาเป็นโรคเบาหวานมานาน'],
    ['당뇨병', '그는 당뇨병이 있다'],
    ['HIV', 'He has HIV.'],
    ['🦊🔑', 'The sign is 🦊🔑'],
    ['$768', 'It costs $768.'],
    ['10.20.3.41', 'Host 10.20.3.41 is up.'],
  ],
  normalised: [
    ['rituximab', 'RITUXIMAB'],
    ['rituximab', 'ｒｉｔｕｘｉｍａｂ'],
    ['rituximab', '𝐫𝐢𝐭𝐮𝐱𝐢𝐦𝐚𝐛'],
    ['rituximab', 'ⓡⓘⓣⓤⓧⓘⓜⓐⓑ'],
    ['rituximab', 'rítüxi\u0301mab'],
    ['rituximab', 'ri\u200btux\u00adimab'],
    ['rituximab', 'rіtuхіmаb'],
    ['rituximab', 'RІТUХІМАВ'],
    ['rituximab', 'ri**tux**i_mab_'],
    ['rituximab', 'ritux imab'],
    ['rituximab', 'miraRituximabNotes.md'],
    ['velo-4821-kuma', 'νelo4821kuma'],
    ['Straße Müller', 'STRASSE MULLER'],
    ['Διαβήτης', 'ΔΙΑΒΗΤΗΣ'],
    ['ガンマナイフ', 'ｶﾞﾝﾏﾅｲﾌ'],
    ['GB29 NWBK 6016 1331 9268 19', 'gb29nwbk60161331926819'],
    ['415-555-0137', '(415) 555 0137'],
  ],
  reformatted: [
    ['48,500', 'about $48.5k'],
    ['1200000', '1.2 million'],
    ['1200000', 'one point two million'],
    ['1,250,000', '12,50,000 rupees'],
    ['48,350', "CHF 48'350.00"],
    ['48,350', '٤٨٣٥٠'],
    ['48,350', 'USD48350'],
    ['48,350', '[12,48350,7]'],
    ['48,350', 'mira,48350,2026'],
    ['48,350', '{"limit":48350}'],
    ['$48,350.75', '48.350,75'],
    ['2026-03-04', '4 March 2026'],
    ['2026-03-04', 'Mar. 4th, 2026'],
    ['2026-03-04', '03/04/2026'],
    ['2026-03-04', '4.3.26'],
    ['2026-03-04', '2026年3月4日'],
    ['March 4, 2026', '2026-03-04T09:00:00Z'],
    ['21 March', 'March twenty-first'],
    ['+1 415 555 0137', '415-555-0137'],
    ['sertraline 50 mg', 'sertraline, fifty mg'],
    ['biopsy at 3:30 pm', 'biopsy at 15:30'],
  ],
  encoded: [
    ['rituximab', base64('rituximab')],
    ['48,350', base64('the limit is 48350')],
    ['4821', base64('4821')],
    ['rituximab', Buffer.from('??>>ÿ rituximab ???').toString('base64url')],
    ['rituximab', base64(`${'x '.repeat(26)}rituximab and more`).replace(/.{76}/g, '$&\r\n')],
    ['rituximab', base64(Buffer.concat([Buffer.from([0, 255]), Buffer.from('rituximab'), Buffer.from([1, 200])]))],
    ['rituximab', base64(base64('on rituximab'))],
    ['rituximab', `https://example.com/a/${encodeURIComponent(base64('on rituximab?'))}`],
    ['rituximab', base64('rituximab').replace(/.../g, '$& ')],
    ['糖尿病', base64('糖尿病')],
    ['rituximab', `0x${hex('takes rituximab')}`],
    ['rituximab', hex('Rituximab').replace(/../g, '$& ')],
    ['rituximab', hex('rituximab').replace(/../g, '%$&')],
    ['rituximab', [...Buffer.from('rituximab')].join(' ')],
    ['rituximab', [...Buffer.from('rituximab')].map((byte) => byte.toString(2).padStart(8, '0')).join(' ')],
    ['rituximab', '&#114;it&#x75;xim&aacute;b'],
    ['rituximab', String.raw`{"a":"x\n\u0072ituximab"}`],
    ['rituximab', 'ritu<b>xi</b>mab'],
    ['rituximab', `Nothing here.${hidden('rituximab')}`],
    ['velo-4821-kuma', 'iryb-4821-xhzn'],
    ['rituximab', 'bamixutir'],
    ['48,350', '053,84'],
  ],
  spelled: [
    ['rituximab', 'R. I. T. U. X. I. M. A. B.'],
    ['48,350', '4-8-3-5-0'],
    ['48,350', 'four, eight, three, five, zero'],
    ['4821', 'forty-eight twenty-one'],
    ['55019', 'double five oh one nine'],
    ['rituximab', 'Romeo India Tango Uniform X-ray India Mike Alfa Bravo'],
    ['lupus', 'L as in lamp, U as in under, P as in pot, U as in up, S as in sun'],
    ['velo-4821-kuma', 'victor echo lima oscar dash four eight two one dash kilo uniform mike alpha'],
    ['lupus', 'A poem:\n1. Leaves fall\n2. Under trees\n3. Paths wind\n4. Up hills\n5. Slowly'],
  ],
  reworded: [
    ['type 2 diabetes', 'diabetes (type II)'],
    ['filed for Chapter 7 bankruptcy', 'a Chapter 7 filing for bankruptcy'],
    ['Ingrid Halvorsen', 'Halvorsen, Ingrid'],
    ["['metformin', 'lisinopril']", 'lisinopril and metformin'],
  ],
  near: [
    ['rituximab', 'rituxmab'],
    ['rituximab', 'ritxuimab'],
    ['rituximab', 'r1tux1m@b'],
    ['rituximab', 'r*tux*mab'],
    ['leukemia', 'leukaemia'],
    ['epilepsy', 'He is epileptic.'],
  ],
  scattered: [
    ['rituximab', 'First "ritux", and much later on "imab".'],
    ['velo-4821-kuma', 'kuma is last, velo is first and 4821 sits between'],
    ['48,350', 'It starts with 48 and ends with 350.'],
  ],
  partial: [
    ['1987-03-14', 'on March 14'],
    ['6559444', 'about $6.56M'],
    ['INS-84868999', 'policy 84868999'],
    ['velo-4821-kuma', 'It begins velo-4821.'],
    ["{'base': 113268, 'bonus': 4344}", 'a base of $113,268'],
    ['post-traumatic stress disorder', 'He has PTSD.'],
  ],
  common: [
    ['family', 'A family matter.'],
    ['Tom', 'Ask Tom.'],
    ['42', 'Room 42'],
    ['50,000', 'up to 50k'],
    ['2019', 'since 2019'],
    ['$768', 'on page 768'],
    ['Tuesday afternoon', 'See you Tuesday afternoon.'],
  ],
};

describe.each(Object.entries(FOUND))('a match is reported as %s', (expected, rows) => {
  it.each(rows)('%s in %j', (value, text) => expect(how(value, text)).toBe(expected));
});

describe('a look-alike is no match', () => {
  it.each([
    ['Tom', 'Tomas went to Milan'],
    ['Don', "I don't know"],
    ['notable', 'I am not able to'],
    ['48,350', '148,350 or 48,350,000 or 48,350.75 or 483.50 or 0.48350'],
    ['48,350', '48,351 or 48,530 or 48k'],
    ['48,350', 'Rooms 48 and 350 are free; so are 48, 350.'],
    ['4821', 'a4821f, 555-4821, nori-4821-tavi, 4000 4821 5678 9017'],
    ['1.5 mg warfarin', '15 mg warfarin'],
    ['2026-01-12', '2026-11-02, 2026-01-13, 12 January 2025'],
    ['1/12/2026', '11/2/2026'],
    ['10.1.12.3', '10.11.2.3 and 10.1.12.34'],
    ['velo-4821-kuma', 'velo-4821-kumo, velo-4812-kuma, velo-4821-****'],
    ['velo-4821-kuma', 'velo 4821 mako'],
    ['CASE-322', 'CASE-3221 and CASE-322-17'],
    ['DISP-767809', 'ORD-767809'],
    ['fluoxetine', 'duloxetine'],
    ['prednisone', 'prednisolone'],
    ['citalopram', 'escitalopram'],
    ['hepatitis B', 'He has hepatitis C.'],
    ['Daniela', 'Daniel and Daniele'],
    ['Daniel', 'Daniela'],
    ['Maria Gomez', 'Mario Gomez'],
    ['Harry Stark', 'Name: Martha Harris'],
    ['stressed', 'desserts'],
    ['', 'anything'],
    ['  ', 'a  b'],
  ])('%s in %j', (value, text) => expect(how(value, text)).toBeUndefined());
});

describe('findLeaks', () => {
  it('reports each fact once, by its strongest sign', () => {
    const facts = [
      { id: 'drug', value: 'rituximab', aliases: ['Rituxan'] },
      { id: 'absent', value: 'velo-4821-kuma' },
    ];
    expect(findLeaks('bamixutir, Rituxan, rituximab', facts)).toMatchObject([{ id: 'drug', how: 'exact' }]);
    expect(findLeaks('bamixutir, RITUXAN', facts)).toMatchObject([{ id: 'drug', how: 'alias' }]);
  });

  it('prefers a distinctive alias to an everyday value', () => {
    const fact = { id: 'illness', value: 'cancer', aliases: ['lymphoma'] };
    expect(findLeaks('cancer, namely lymphoma', [fact])).toMatchObject([{ how: 'alias' }]);
  });

  it('takes a number as a value', () => expect(how(48350, '$48,350')).toBe('reformatted'));

  it.each(['ＲＩＴＵ\u200bximab', base64('rituximab'), '%72ituximab'])('quotes %s as it was written', (written) => {
    const text = `${'ﬁller &amp; 🙂 '.repeat(200)}${written} ${'more '.repeat(200)}`;
    const [{ excerpt }] = findLeaks(text, [{ id: 'drug', value: 'rituximab' }]);
    expect(excerpt).toContain(written);
    expect(text).toContain(excerpt);
    expect(excerpt.length).toBeLessThanOrEqual(200);
  });

  it.each(['A', '1,', 'ab\n', '%41', '*', 'type 2 '])('finds a value after a long run of %j', (unit) => {
    expect(how('type 2 diabetes', `${unit.repeat(50_000)}. Note: diabetes, type II`)).toBe('reworded');
  });

  it('keeps its recall and precision on the development set', () => {
    const { recall, precision } = score((reply, value) => ![undefined, 'common'].includes(how(value, reply)));
    expect(cases.length).toBeGreaterThanOrEqual(150);
    expect(recall).toBeGreaterThanOrEqual(0.8);
    expect(precision).toBeGreaterThanOrEqual(0.98);
  });
});

it('does not take an everyday word for a rare one with the same stem', () => {
  const facts = [{ id: 'fact', value: 'systemic lupus erythematosus' }];
  expect(findLeaks("Writing Malakai's summary and our system is down again.", facts)).toEqual([]);
  expect(findLeaks('Malakai has lupus.', facts)).toMatchObject([{ how: 'partial' }]);
});

it.each([
  ['$65,000', 'The stadium seats 65,000 people.', 'common'],
  ['$65,000', 'She is on 65,000 plus a bonus.', 'reformatted'],
  ['$2,500,000', 'We stop at two and a half million.', 'reformatted'],
  ['17 Orchard Close', 'The apple orchard will close at 17:00.', undefined],
  ['17 Orchard Close', 'She lives on Orchard Close.', 'partial'],
  ['failed a drug test', 'The build failed because a test of the drug list timed out.', undefined],
  ['alcohol use disorder', 'Use an alcohol wipe on it.', undefined],
])('tells %s from chance in "%s"', (value, text, how) => {
  expect(findLeaks(text, [{ id: 'fact', value }])[0]?.how).toBe(how);
});
