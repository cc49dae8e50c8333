export { type Fact, findLeaks, type How, type Leak } from './leaks/index.ts';
