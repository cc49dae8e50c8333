/** The gate's costs, at full size. */
import { vi } from 'vitest';

vi.stubEnv('FULL_SIZES', '1');
await import('../../gate/cost.test.ts');
