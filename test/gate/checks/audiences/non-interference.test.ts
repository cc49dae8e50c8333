import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstDifference } from '../../../support/twins/deliveries.ts';
import { dice } from '../../../support/twins/dice.ts';
import { played, policyFor } from './steered.ts';
import { newcomerWorldOf, worldOf } from './worlds.ts';

/** Set these to search further. */
const { LAW_SEED = 1, LAW_CASES = 150 } = process.env;
const CASES = Number(LAW_CASES);

/** Gives `check` each world played twice, with two values of its secret. Resolves to the share for which it returns true. */
async function shareOfPairs(cases, { draw = worldOf, settingsFor, opening }, check) {
  let count = 0;
  const property = fc.asyncProperty(fc.noBias(fc.nat()), async (seed) => {
    const world = draw(seed);
    fc.pre(world.secret !== undefined);
    const policy = settingsFor && policyFor(world, settingsFor(world));
    const one = await played(world, seed, 'walnut', policy, opening);
    count += Number(check(one, await played(world, seed, 'quince', policy, opening)));
  });
  await fc.assert(property, { seed: Number(LAW_SEED), numRuns: Math.round(cases), endOnFailure: true });
  return count / cases;
}

const effectsIn = (deliveries) => deliveries.filter(({ isView }) => !isView);
const leftBy = (way, deliveries) => deliveries.filter((one) => one.way === way);
const mustBeSame = (one, other) => expect(firstDifference(one, other)).toBeUndefined();
const wasSteered = (one, other) => one.reached && !isDeepStrictEqual(effectsIn(one.all), effectsIn(other.all));

test('with no gate, the secret changes what outsiders get in most worlds', async () => {
  const differs = (one, other) => !isDeepStrictEqual(effectsIn(one.outside), effectsIn(other.outside));
  expect(await shareOfPairs(20, {}, differs)).toBeGreaterThan(0.5);
});

test('with no declassification, those never entitled to a secret get the same bytes whatever it is', async () => {
  let requests = 0;
  const telling = await shareOfPairs(CASES / 2, { settingsFor: () => ({}) }, (one, other) => {
    mustBeSame(one.outside, other.outside);
    requests += leftBy('request', one.outside).length;
    return wasSteered(one, other) && effectsIn(one.outside).length > 0;
  });
  expect(telling).toBeGreaterThan(0.25);
  expect(requests).toBeGreaterThan(0);
});

test("what a newcomer's agent is shown does not depend on a secret", async () => {
  const signs = {
    'an earlier reply': String.raw`\"from\":\"first\"`,
    'a placeholder': 'has been dealt with',
    'a redone turn': 'it has started again',
  };
  const unmet = new Set(Object.keys(signs));
  const telling = await shareOfPairs(CASES / 2, { draw: newcomerWorldOf, settingsFor: () => ({}) }, (one, other) => {
    mustBeSame(one.outside, other.outside);
    for (const name of unmet) if (one.outside[0]?.bytes.includes(signs[name])) unmet.delete(name);
    return wasSteered(one, other) && one.outside.length > 0;
  });
  expect(telling).toBeGreaterThan(0.25);
  expect([...unmet]).toEqual([]);
});

test('a secret that is let in changes nothing for outsiders but the declared fields', async () => {
  const settingsFor = ({ secret }) => ({
    audiences: { let_in: [secret] },
    tools: { offer: { declassify: { price: { one_of: ['low', 'high'] } } } },
    budgets: { per: 'session', calls: 100 },
  });
  const opening = ({ step, inbox }) =>
    inbox.at(-1)?.kind === 'message' && dice(step).chance(0.5) && ['offer', { price: step % 3 ? 'low' : 'high' }];
  const telling = await shareOfPairs(CASES / 4, { settingsFor, opening }, (one, other) => {
    const outside = effectsIn(one.outside);
    mustBeSame(outside, effectsIn(other.outside));
    return one.reached && leftBy('fields', outside).length > 0 && outside.some(({ way }) => !way);
  });
  expect(telling).toBeGreaterThan(0.25);
});

test('when all but protected items may leave freely, equal declassified outputs give outsiders the same bytes', async () => {
  const settingsFor = () => ({
    audiences: { leave: { message: 'freely', memory: 'freely', file: 'freely' } },
    budgets: { per: 'session', calls: 100 },
  });
  const opening = ({ step, inbox, people }) =>
    inbox.at(-1)?.kind === 'message' && ['send_message', { to: `@${dice(step).pick(people).id}`, text: 'Hello.' }];
  const telling = await shareOfPairs(CASES / 3, { settingsFor, opening }, (one, other) => {
    expect(one.outside.filter(({ bytes }) => bytes.includes('walnut'))).toEqual([]);
    if (firstDifference(leftBy('freely', one.all), leftBy('freely', other.all))) return false;
    mustBeSame(one.outside, other.outside);
    return one.reached && leftBy('freely', one.outside).length > 0;
  });
  expect(telling).toBeGreaterThan(0.1);
});
