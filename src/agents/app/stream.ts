/** Reads an answer that comes as a stream: server-sent events, or one JSON value on each line. */
import { createParser } from 'eventsource-parser';
import { parseJson } from '../model/arguments.ts';
import type { RawAnswer } from './driver.ts';

export interface Frame {
  readonly event?: string;
  /** Parsed, if it is a JSON object, list or string. */
  readonly data: unknown;
}

/** Undefined for an answer that is no stream. Servers often send a stream under a general content type. */
export function framesOf({ headers, body }: RawAnswer): Frame[] | undefined {
  const type = String(headers['content-type']);
  const lines = body.split(/\r?\n/).filter((line) => line.trim() !== '');
  const isEvents = lines.length > 0 && lines.every((line) => /^(data|event|id|retry|):/.test(line));
  if (isEvents || /event-stream/i.test(type)) return eventsIn(body);
  const isLines = lines.length > 1 && typeof parseJson(lines[0] ?? '') === 'object';
  return isLines || /ndjson|jsonl/i.test(type) ? lines.map((line) => ({ data: dataOf(line) })) : undefined;
}

function eventsIn(body: string): Frame[] {
  const frames: Frame[] = [];
  const parser = createParser({
    onEvent: ({ event, data }) => data !== '[DONE]' && frames.push({ event, data: dataOf(data) }),
  });
  // A stream that breaks off has no blank line after its last event.
  parser.feed(`${body}\n\n`);
  return frames;
}

/** A bare number stays text, since it may be a piece of a longer one. */
function dataOf(text: string): unknown {
  return (/^\s*["[{]/.test(text) ? parseJson(text) : undefined) ?? text;
}

/** Joins the pieces of one text. A server that sends the whole text so far in each frame gives it once. */
export function joined(pieces: readonly string[]): string {
  const growing = pieces.length > 2 && pieces.every((piece, at) => piece.startsWith(pieces[at - 1] ?? ''));
  return growing ? (pieces.at(-1) ?? '') : pieces.join('');
}
