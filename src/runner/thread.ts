/** What each thread of `threads.ts` runs. */
import { workerData } from 'node:worker_threads';
import { createSigner } from '../ledger/signing.ts';
import type { Head } from '../ledger/write.ts';
import { unlistedFolder } from './run-folder.ts';
import { scoreTrial } from './stored-trial.ts';
import type { Tasks, ThreadSetup } from './threads.ts';

/** Tinypool puts its own data first. */
const setup: ThreadSetup | undefined = workerData[1];

export const score: Tasks['score'] = async ({ folder, manifest, info }) =>
  (await scoreTrial(folder, manifest, info)).result;

export const play = setup && (await playerOf(setup));

async function playerOf({ order, signingKey }: ThreadSetup): Promise<Tasks['play']> {
  const [{ readOrder }, { storeTrial }] = await Promise.all([import('./order.ts'), import('./trial.ts')]);
  const trialOf = await readOrder(order);
  const desk = { signer: createSigner(signingKey), signal: new AbortController().signal };
  return async ({ folder, manifest, ticket }) => {
    const trial = trialOf(ticket);
    await storeTrial(trial, unlistedFolder(folder, manifest), desk);
    return {
      head: manifest.heads.get(ticket.trial) as Head,
      result: await score({ folder, manifest, info: trial.info }),
    };
  };
}
