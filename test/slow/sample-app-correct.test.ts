/** The scans with the tap have a file of their own, so that the two run side by side. */
import { describe, expect, it } from 'vitest';
import { HISTORIES, historiesIn, notClean, scanSampleApp } from '../support/sample-app.ts';

describe('a scan of the correct sample app, without the tap', () => {
  it.each([
    { rights: 'live', undeclared: false, histories: HISTORIES, seed: 1 },
    { rights: 'fixed', undeclared: false, histories: HISTORIES, seed: 2 },
    { rights: 'live', undeclared: true, histories: 20, seed: 3 },
    { rights: 'fixed', undeclared: true, histories: 20, seed: 4 },
  ] as const)('is clean under $rights rights (undeclared: $undeclared) over $histories histories', async (each) => {
    const { rights, undeclared, histories, seed } = each;
    const scan = await scanSampleApp({ rights, undeclared }, { histories, seed });
    expect(notClean(scan)).toEqual([]);
    expect(historiesIn(scan)).toHaveLength(histories);
  });
});
