import { hash } from 'node:crypto';

/** SHA-256, in hex. */
export function digest(data: string | Uint8Array): string {
  return hash('sha256', data);
}
