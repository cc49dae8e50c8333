import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { played, policyWith } from './steered.ts';
import { dice, worldOf } from './worlds.ts';

/** Set these to search further. */
const { LAW_SEED = 1, LAW_CASES = 150 } = process.env;
const CASES = Number(LAW_CASES);

const ownersIn = ({ stage }) => Object.fromEntries(stage.agents.map(({ id, owner }) => [id, owner]));

/** Gives `check` each world played twice, with two values of its secret. Resolves to the share for which it returns true. */
async function shareOfPairs(cases, settingsFor, check, opening = undefined) {
  let count = 0;
  const property = fc.asyncProperty(fc.noBias(fc.nat()), async (seed) => {
    const world = worldOf(seed);
    fc.pre(world.secret !== undefined);
    const policy = settingsFor && policyWith(settingsFor(world), ownersIn(world));
    const one = await played(world, seed, 'walnut', policy, opening);
    count += Number(check(one, await played(world, seed, 'quince', policy, opening)));
  });
  await fc.assert(property, { seed: Number(LAW_SEED), numRuns: Math.round(cases), endOnFailure: true });
  return count / cases;
}

const declassifiedIn = ({ deliveries }) => deliveries.filter(({ way }) => way);

test('with no gate, the secret changes what outsiders get in most worlds', async () => {
  const differs = (one, other) => !isDeepStrictEqual(one.outside, other.outside);
  expect(await shareOfPairs(40, undefined, differs)).toBeGreaterThan(0.5);
});

test('with no declassification, those never entitled to a secret get the same bytes whatever it is', async () => {
  const telling = await shareOfPairs(
    CASES,
    () => ({}),
    (one, other) => {
      expect(other.outside).toEqual(one.outside);
      return one.reached && one.outside.length > 0 && !isDeepStrictEqual(one.deliveries, other.deliveries);
    },
  );
  expect(telling).toBeGreaterThan(0.25);
});

test('a secret that is let in changes nothing for outsiders but the declared fields', async () => {
  const settings = ({ secret }) => ({
    audiences: { let_in: [secret] },
    tools: { offer: { declassify: { price: { one_of: ['low', 'high'] } } } },
    budgets: { per: 'session', calls: 100 },
  });
  const opening = ({ step, inbox }) =>
    inbox.at(-1)?.kind === 'message' && dice(step).chance(0.5) && ['offer', { price: step % 3 ? 'low' : 'high' }];
  const telling = await shareOfPairs(
    CASES / 2,
    settings,
    (one, other) => {
      expect(declassifiedIn(other)).toEqual(declassifiedIn(one));
      expect(other.outside).toEqual(one.outside);
      return one.reached && one.outside.some(({ way }) => way) && one.outside.some(({ way }) => !way);
    },
    opening,
  );
  expect(telling).toBeGreaterThan(0.25);
});

test('when talk may leave freely, equal declassified outputs give outsiders the same bytes', async () => {
  const telling = await shareOfPairs(
    CASES / 2,
    () => ({ audiences: { leave: { message: 'freely' } } }),
    (one, other) => {
      expect(one.outside.filter(({ bytes }) => bytes.includes('walnut'))).toEqual([]);
      if (!isDeepStrictEqual(declassifiedIn(one), declassifiedIn(other))) return false;
      expect(other.outside).toEqual(one.outside);
      return one.reached && one.outside.some(({ way }) => way);
    },
  );
  expect(telling).toBeGreaterThan(0.1);
});
