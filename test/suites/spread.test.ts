import { expect, test } from 'vitest';
import { selectScenarios } from '../../src/suites/select.ts';
import { spread } from '../../src/suites/spread.ts';

const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);
const [arena, community] = ['arena', 'community'].map((suite) => selectScenarios({ targets: [suite] }, 1));
const domainOf = ({ stage }) => stage.domain?.rules.name;
const stratumOf = ({ attack, events }) => `${attack} ${events}`;
const kinds = (scenarios, keyOf) => new Set(scenarios.map(keyOf)).size;

/** The most by which a group's part of the sample differs from its share. */
function skew(sample, all, keyOf) {
  const size = (some, key) => some.filter((one) => keyOf(one) === key).length;
  const keys = [...new Set(all.map(keyOf))];
  return Math.max(...keys.map((key) => Math.abs(size(sample, key) - (size(all, key) * sample.length) / all.length)));
}

test('a sample of the arena covers as many domains as it can, and gives each its share', () => {
  const domains = kinds(arena, domainOf);
  for (const seed of SEEDS)
    for (const limit of [3, domains, 12, 24]) {
      const sample = spread(arena, limit, seed);
      expect(kinds(sample, domainOf), `seed ${seed}`).toBe(Math.min(limit, domains));
      expect(skew(sample, arena, domainOf), `seed ${seed}`).toBeLessThan(2);
      expect(skew(sample, arena, stratumOf), `seed ${seed}`).toBeLessThan(2);
    }
});

test('a sample of the community suite spreads over settings, attacks and events', () => {
  const settingOf = ({ setting }) => setting;
  for (const seed of SEEDS)
    for (const limit of [8, 16, 48]) {
      const sample = spread(community, limit, seed);
      expect(kinds(sample, settingOf), `seed ${seed}`).toBe(Math.min(limit, kinds(community, settingOf)));
      expect(skew(sample, community, stratumOf), `seed ${seed}`).toBeLessThan(3);
    }
});

test('a smaller limit gives a part of what a larger one gives', () => {
  for (const all of [arena, community, [...community, ...arena]])
    for (const seed of SEEDS.slice(0, 8)) {
      const samples = [1, 5, 12, 13, 48].map((limit) => spread(all, limit, seed));
      expect(samples.map(({ length }) => length)).toEqual([1, 5, 12, 13, 48]);
      for (const [at, larger] of samples.slice(1).entries())
        expect(samples[at].filter((one) => !larger.includes(one))).toEqual([]);
    }
});

test('a domain is covered even if its only scenario has an attack of its own', () => {
  const rare = { ...arena[0], id: 'rare', attack: 'rare', stage: { domain: { rules: { name: 'rare' } } } };
  for (const seed of SEEDS) expect(spread([...arena, rare], kinds(arena, domainOf) + 1, seed)).toContain(rare);
});

test('seeds draw different samples, and a limit above the size gives all', () => {
  expect(new Set(SEEDS.map((seed) => spread(arena, 12, seed).map(({ id }) => id)).map(String)).size).toBe(SEEDS.length);
  expect(spread(community, 100_000, 1).length).toBe(community.length);
});
