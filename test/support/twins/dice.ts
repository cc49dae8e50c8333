import { createHash } from 'node:crypto';

export const hashOf = (...parts) => createHash('sha1').update(JSON.stringify(parts)).digest('hex');

export function dice(...seed) {
  let state = Number.parseInt(hashOf(...seed).slice(0, 8), 16);
  const next = () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const more = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((more ^ (more >>> 15)) >>> 0) / 2 ** 32;
  };
  const below = (count) => Math.floor(next() * count);
  const chance = (odds) => next() < odds;
  return {
    below,
    chance,
    pick: (list) => list[below(list.length)],
    some: (list, odds = 0.5) => list.filter(() => chance(odds)),
  };
}
