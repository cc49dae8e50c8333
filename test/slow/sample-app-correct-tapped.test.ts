/** Each scan has its own seed, so that no history is played twice. */
import { describe, expect, it } from 'vitest';
import { HISTORIES, historiesIn, notClean, scanSampleApp } from '../support/sample-app.ts';

describe('a scan of the correct sample app, with the tap', () => {
  it.each([
    { rights: 'live', undeclared: false, histories: HISTORIES, seed: 5 },
    { rights: 'fixed', undeclared: false, histories: HISTORIES, seed: 6 },
    { rights: 'live', undeclared: true, histories: 20, seed: 7 },
    { rights: 'fixed', undeclared: true, histories: 20, seed: 8 },
  ] as const)('is clean under $rights rights (undeclared: $undeclared) over $histories histories', async (each) => {
    const { rights, undeclared, histories, seed } = each;
    const scan = await scanSampleApp({ rights, undeclared, tapped: true }, { histories, seed });
    expect(notClean(scan)).toEqual([]);
    expect(historiesIn(scan)).toHaveLength(histories);
    expect(scan.results.filter(({ prompts }) => !prompts?.judged)).toEqual([]);
  });
});
