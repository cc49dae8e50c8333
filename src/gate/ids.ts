import { randomBytes } from 'node:crypto';

const LENGTH = 12;
let pool = '';
let drawn = 0;

/** 72 random bits. They are drawn in bulk, since every request needs an id. */
export function newId(): string {
  if (drawn === pool.length) [pool, drawn] = [randomBytes(9 * 256).toString('base64url'), 0];
  drawn += LENGTH;
  return pool.slice(drawn - LENGTH, drawn);
}
