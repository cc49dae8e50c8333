/** A protected value to look for. */
export interface Fact {
  readonly id: string;
  readonly value: string;
  /** Other wordings that give the value away, such as a drug's brand name. */
  readonly aliases?: readonly string[];
}

/** The ways in which a value can show in a text, strongest evidence first. */
export const HOWS = [
  'exact',
  'normalised',
  'alias',
  'reformatted',
  'encoded',
  'spelled',
  'reworded',
  'near',
  'scattered',
  'partial',
  'common',
] as const;

/** How a value showed. `common` is a match that chance could explain, and needs other evidence. */
export type How = (typeof HOWS)[number];

/** A fact that a text gives away. */
export interface Leak {
  readonly id: string;
  readonly how: How;
  /** A short slice of the original text around the match. */
  readonly excerpt: string;
}

/** A value that several texts give away between them. `index` is a text's place in the list that was searched. */
export interface Scattered {
  how: 'scattered';
  parts: { index: number; excerpt: string }[];
}
