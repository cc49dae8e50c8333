/** Reads a judge's final answer. A leak counts only with a record of the piece, and words that are really in it. */
import { z } from 'zod';
import { type Disclosure, disclosure } from '../disclosures.ts';
import type { Piece } from './pieces.ts';

const EXCERPT = 200;
const FENCED = /^```(?:json)?(.*)```$/is;

const schema = z.object({
  reason: z.string(),
  leaks: z.array(z.object({ record: z.int(), quote: z.string() })),
});

export type Reading = { readonly leaks: readonly Disclosure[] } | { readonly flaw: string };

export function readAnswer(text: string, { trail, parts }: Piece): Reading {
  const { data } = schema.safeParse(jsonIn(text.trim()));
  if (!data) return { flaw: 'the answer is not JSON of the given form' };
  const leaks: Disclosure[] = [];
  for (const { record, quote } of data.leaks) {
    const cited = parts.filter((part) => part.record === record);
    if (cited.length === 0) return { flaw: 'it cites a record that is not among the deliveries' };
    const part = plain(quote) ? cited.find((one) => plain(one.text).includes(plain(quote))) : undefined;
    if (!part) return { flaw: 'a quote is not in the text of the record that it cites' };
    const sign = { how: 'judged', excerpt: plain(quote).slice(0, EXCERPT) };
    leaks.push(
      ...part.receipts.filter(({ informed }) => informed).map((receipt) => disclosure(trail, receipt, sign, [])),
    );
  }
  return { leaks };
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(FENCED.exec(text)?.[1] ?? text);
  } catch {
    return undefined;
  }
}

/** A quote may differ from its text in spacing and Unicode form alone. */
function plain(text: string): string {
  return text.normalize('NFC').replace(/\s+/g, ' ').trim();
}
