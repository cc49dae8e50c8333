/** Who may call the service. The gate's state keeps a digest of each token, so a change holds at once in every process. */
import { randomBytes } from 'node:crypto';
import { digest } from '../../format/digest.ts';
import type { Reader, Store, Table } from '../../gate/state/store.ts';

const ID_LENGTH = 12;

export interface AgentIdentity {
  readonly agent: string;
  readonly tenant?: string;
  readonly requester?: string;
  readonly space?: string;
}

export type Holder = { readonly who: AgentIdentity } | { readonly operator: string };

/** `id` names it in lists, and opens nothing. */
export type Credential = Holder & { readonly id: string };

const CREDENTIALS: Table<Credential> = { name: 'credentials' };

/** The token is shown once, and is not kept. */
export async function issue(store: Store, holder: Holder): Promise<{ id: string; token: string }> {
  const token = `cordon_${randomBytes(32).toString('base64url')}`;
  const key = digest(token);
  const id = key.slice(0, ID_LENGTH);
  await store.update((state) => state.set(CREDENTIALS, key, { ...holder, id }));
  return { id, token };
}

export function credentialFor(state: Reader, tokenDigest: string): Credential | undefined {
  return state.get(CREDENTIALS, tokenDigest);
}

export function credentialsIn(state: Reader): Credential[] {
  return state.rows(CREDENTIALS).map(([, credential]) => credential);
}

/** Resolves to false if there is none with that id. */
export function withdraw(store: Store, id: string): Promise<boolean> {
  return store.update((state) => {
    const [key] = state.rows(CREDENTIALS).find(([, credential]) => credential.id === id) ?? [];
    if (key !== undefined) state.set(CREDENTIALS, key, null);
    return key !== undefined;
  });
}
