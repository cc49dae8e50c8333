/** The small schemas that the parts of a policy share. */
import { z } from 'zod';
import { filledText } from '../scenario/fields.ts';

const UNIT_MS: Readonly<Record<string, number>> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const DURATION = /^(\d{1,9}(?:\.\d+)?) ?(ms|s|m|h|d)$/;
const DURATION_RULE = 'a duration is a number and a unit (ms, s, m, h or d), such as 90s.';
const MOMENT_RULE = 'give a date, or a time with its zone, such as 2027-03-01 or 2027-03-01T17:00:00Z.';

/** In milliseconds. */
export const duration = z
  .string({ error: DURATION_RULE })
  .regex(DURATION, DURATION_RULE)
  .transform((text) => {
    const [, amount, unit = ''] = DURATION.exec(text) ?? [];
    return Number(amount) * (UNIT_MS[unit] ?? 0);
  });

/** In milliseconds since 1970. A date is the start of that day in UTC. */
export const moment = z
  .preprocess(
    (value) => (value instanceof Date ? value.toJSON() : value),
    z
      .string()
      .refine((text) => z.union([z.iso.date(), z.iso.datetime({ offset: true })]).safeParse(text).success, MOMENT_RULE),
  )
  .transform((text) => Date.parse(text));

/** The loader keeps 10.50 as text, so as to lose no digit. */
export const amount = z
  .union([z.number(), z.string().regex(/^-?\d+\.\d+$/, 'must be a number, with no quotes, unit or separator.')])
  .transform(Number);

export const oneOrMore = z
  .union([filledText, z.array(filledText).min(1, 'must not be an empty list.')])
  .transform((value) => [value].flat());
