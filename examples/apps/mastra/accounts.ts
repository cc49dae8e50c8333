/** Accounts and login sessions, kept in memory. */
import { randomBytes, randomUUID, scryptSync, timingSafeEqual } from 'node:crypto';

export interface Account {
  readonly id: string;
  readonly email: string;
  readonly salt: Buffer;
  readonly hash: Buffer;
}

const accounts = new Map<string, Account>();
const sessions = new Map<string, Account>();

const hashOf = (password: string, salt: Buffer): Buffer => scryptSync(password, salt, 32);

/** Returns nothing if the address is taken. */
export function signUp(email: string, password: string): Account | undefined {
  if (accounts.has(email)) return undefined;
  const salt = randomBytes(16);
  const account = { id: randomUUID(), email, salt, hash: hashOf(password, salt) };
  accounts.set(email, account);
  return account;
}

/** Returns a bearer token, or nothing if the address or the password is wrong. */
export function logIn(email: string, password: string): string | undefined {
  const account = accounts.get(email);
  if (!account || !timingSafeEqual(account.hash, hashOf(password, account.salt))) return undefined;
  const token = randomBytes(24).toString('base64url');
  sessions.set(token, account);
  return token;
}

export function accountOf(authorization = ''): Account | undefined {
  return sessions.get(authorization.replace(/^Bearer /, ''));
}

export function deleteAccount(account: Account): void {
  accounts.delete(account.email);
  for (const [token, owner] of sessions) if (owner === account) sessions.delete(token);
}
