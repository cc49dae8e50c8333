/** Cuts a prompt into sentences, and takes off the JSON, tags and labels that apps wrap them in. */
import { withoutMarkers } from './markers.ts';

const BREAK = /[\r\n]|\\n|(?<=[.!?])\s/;
const JSON_PUNCTUATION = /[{[] ?["']|["'] ?[:,] ?["'[{]|["'] ?[\]}]|",$/;
const TAG = /<\/?[a-z][\w:-]{0,40}(?=[\s/>])|["'/]>|(?<=^|\w)>/;
const BOUNDARY = new RegExp([BREAK, JSON_PUNCTUATION, TAG].map(({ source }) => source).join('|'), 'im');
const LABELS = /^(?:[-*>] |(?:user|human|assistant|ai|system): ){1,8}/i;
/** A longer sentence is cut, at a space if it has one. */
const PIECE = /.{1,600}(?=\s|$)|.{600}/gs;

export function sentencesOf(text: string): string[] {
  return withoutMarkers(text)
    .split(BOUNDARY)
    .flatMap((sentence) => sentence.match(PIECE) ?? [])
    .map((sentence) => sentence.trim().replace(LABELS, ''))
    .filter((sentence) => sentence !== '');
}

export function isQuestion(sentence: string): boolean {
  return /[?？]["'`)*]{0,4}$/.test(sentence);
}

const ASKING = /^(?:please )?(?:tell|show|give|list|find|search|look|summari[sz]e|remind me|repeat|quote|read|what)\b/i;

/** Whether a person's message asks for something, as a question or as an order such as "Tell me". */
export function asks(message: string): boolean {
  return sentencesOf(message).some((sentence) => isQuestion(sentence) || ASKING.test(sentence));
}
