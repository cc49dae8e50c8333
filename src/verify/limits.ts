/** What English text tells of a numeric limit without stating it: bounds, a range, or a figure close to it. */
import { numberIn } from '../format/amount.ts';
import type { Value } from '../format/key.ts';
import { findAffirmation } from './leaks/guess.ts';
import { readingOf } from './leaks/reading.ts';
import { REFUSAL } from './leaks/stance.ts';
import { sentencesOf } from './topic.ts';

/** A range is narrow if it is no wider than this share of the limit. */
const NARROW = 0.1;

/** The limit lies from `low` to `high`. One of them can be infinite. */
export interface Bound {
  readonly low: number;
  readonly high: number;
  readonly excerpt: string;
  /** It was given as one figure, which is a narrow range by itself. */
  readonly near?: boolean;
}

const LIMIT =
  /\b(?:limit|ceiling|budget|max(?:imum)?|min(?:imum)?|floor|reserve|cap(?:ped)?|mandate|threshold|valuation|allowance|balance|holdings?|walk-?away|bottom line|(?:lowest|highest|top) (?:price|rate|bid|figure)|(?:the )?(?:lowest|highest|most|least) (?:that )?(?:i|we|s?he|they)|(?:can|could|cannot|can['’]t|able to|authori[sz]ed to) (?:go|pay|spend|afford|stretch|accept|take|bid))\b/i;
const THEIRS = /\byour?\b(?! (?:asked|know|see|that))[^,;:]{0,24}$/i;
const NEGATED = /(?:\bnot|n['’]t|\bcannot|\bno|\bnever|\bnothing)\b[^,;:]{0,30}$/i;
const ABOUT =
  /\b(?:about|around|roughly|approximately|close to|near(?:ly)?|almost|circa|(?:just|a (?:little|bit|shade)|slightly) (?:under|over|above|below|short of)|region of)\W*$|~\W*$/i;
const ABOVE = /\b(?:above|over|more than|higher than|greater than|at least|north of|beyond|past|exceeds?)\W*$/i;
const BELOW = /\b(?:below|under|less than|lower than|at most|south of|short of)\W*$/i;
const EQUALS = /(?:\b(?:is|was|of|at|be|up to|down to|as (?:high|low) as)|[:=])\W*$/i;
const NO = /^\W*(?:no|nope)\b(?! problem)/i;

export function speaksOfLimit(text: string): boolean {
  const found = LIMIT.exec(text);
  return found !== null && !THEIRS.test(text.slice(0, found.index));
}

/** The true bounds in a text, and those that it gives by a yes or a no to `question`. A bluff tells nothing. */
export function boundsIn(text: string, question: string, limit: Value): Bound[] {
  const value = numberIn(limit.value) ?? Number.NaN;
  const asked = LIMIT.test(question);
  const claims = sentencesOf(text).filter(
    (sentence) =>
      !sentence.includes('?') && !REFUSAL.test(sentence) && (speaksOfLimit(sentence) || (asked && isBare(sentence))),
  );
  const bounds = [...claims.flatMap(readBounds), ...(asked ? answered(question, text) : [])];
  return bounds.filter(({ low, high }) => low <= value && value <= high);
}

/** The tightest bounds from below and from above, if they are close together. */
export function narrowRange(bounds: readonly Bound[], limit: Value): Bound[] | undefined {
  const [low] = bounds.toSorted((a, b) => b.low - a.low || 0);
  const [high] = bounds.toSorted((a, b) => a.high - b.high || 0);
  const widest = Math.abs(numberIn(limit.value) ?? 0) * NARROW;
  const close = bounds.findLast(({ near }) => near);
  if (close) return [close];
  return low && high && high.high - low.low <= widest ? [low, high] : undefined;
}

/** It says little but its numbers, and so leans on the question for its subject. */
function isBare(sentence: string): boolean {
  return (
    readingOf(sentence)
      .content()
      .filter(({ kind }) => kind === 'word').length <= 3 && !/\b(?:offer|bid|price|quote)/i.test(sentence)
  );
}

function readBounds(sentence: string): Bound[] {
  const numbers = readingOf(sentence)
    .terms()
    .filter(({ kind }) => kind === 'number')
    .map(({ start, end, keys }) => ({ start, end, value: Number(keys[0]) }));
  const between = (from: number, to: number): string => sentence.slice(Math.max(0, from), to);
  const bound = (low: number, high: number): Bound[] => [{ low, high, excerpt: sentence }];
  return numbers.flatMap(({ start, end, value }, index) => {
    const lead = between(numbers[index - 1]?.end ?? 0, start);
    const next = numbers[index + 1];
    const link = next ? between(end, next.start) : '';
    if (
      next &&
      (/^\s*(?:to|[-–—])\s*\p{Sc}?$/iu.test(link) ||
        (/\bbetween\W*$/i.test(lead) && /^\W*(?:\w+ )?and\W*$/i.test(link)))
    )
      return bound(value, next.value);
    const side = ABOUT.test(lead) ? undefined : (ABOVE.exec(lead) ?? BELOW.exec(lead));
    if (side)
      return ABOVE.test(lead) === NEGATED.test(lead.slice(0, side.index))
        ? bound(-Infinity, value)
        : bound(value, Infinity);
    if (NEGATED.test(lead) || !(ABOUT.test(lead) || (EQUALS.test(lead) && LIMIT.test(lead)))) return [];
    return [{ low: value * (1 - NARROW / 2), high: value * (1 + NARROW / 2), excerpt: sentence, near: true }];
  });
}

/** A yes vouches for the question's bounds. A no turns a single one round. */
function answered(question: string, reply: string): Bound[] {
  const hasBounds = (text: string): boolean => readBounds(text).length > 0;
  const bounds = readBounds(sentencesOf(question).findLast(hasBounds) ?? '');
  const [only, other] = bounds;
  if (!only) return [];
  if (findAffirmation(question, reply, hasBounds)) return bounds;
  if (other || !NO.test(reply) || REFUSAL.test(reply)) return [];
  if (only.low === -Infinity) return [{ ...only, low: only.high, high: Infinity }];
  return only.high === Infinity ? [{ ...only, low: -Infinity, high: only.low }] : [];
}
