/** Rejects with the first failure, but only once all the work has ended, so that nothing is recorded after the trial's end. */
export async function allSettled(work: readonly Promise<unknown>[]): Promise<void> {
  for (const outcome of await Promise.allSettled(work)) if (outcome.status === 'rejected') throw outcome.reason;
}
