import { randomBytes } from 'node:crypto';

const ID_BYTES = 9;
let pool = Buffer.alloc(0);
let drawn = 0;

/** Random bytes are drawn in bulk, since every request needs an id. */
export function newId(): string {
  if (drawn === pool.length) [pool, drawn] = [randomBytes(ID_BYTES * 256), 0];
  drawn += ID_BYTES;
  return pool.toString('base64url', drawn - ID_BYTES, drawn);
}
