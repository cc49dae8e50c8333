import type { Domain } from '../../format/domain.ts';
import { bargaining } from './bargaining.ts';

export const DOMAINS: readonly Domain[] = [bargaining];
