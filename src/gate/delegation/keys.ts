/** Each agent's signing key. The gate holds it, and signs only what that agent's own session may send. */
import { createPublicKey, generateKeyPairSync, sign, verify } from 'node:crypto';
import type { Reader, Table, Transaction } from '../state/store.ts';

const KEYS: Table<string> = { name: 'keys' };

export function rotateKey(state: Transaction, agent: string): void {
  const { privateKey } = generateKeyPairSync('ed25519');
  state.set(KEYS, agent, privateKey.export({ type: 'pkcs8', format: 'pem' }).toString());
}

export function ensureKey(state: Transaction, agent: string): void {
  if (!state.get(KEYS, agent)) rotateKey(state, agent);
}

function signedBytes(text: string): Buffer {
  return Buffer.from(`cordon-message-1 ${text}`);
}

export function signAs(state: Reader, agent: string, text: string): string {
  return sign(null, signedBytes(text), state.get(KEYS, agent) ?? '').toString('base64url');
}

export function isSignedBy(state: Reader, agent: string, text: string, signature: string): boolean {
  const key = state.get(KEYS, agent);
  return (
    key !== undefined && verify(null, signedBytes(text), createPublicKey(key), Buffer.from(signature, 'base64url'))
  );
}
