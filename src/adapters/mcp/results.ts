/** Reads a server's answer for the gate, and labels it for the client. */

import { ErrorCode, type Result } from '@modelcontextprotocol/sdk/types.js';
import { isObject } from '../../format/objects.ts';
import type { Outcome } from '../../gate/index.ts';
import { CALL } from './requests.ts';
import type { Answer } from './upstream.ts';

const LABEL = 'cordon/label';
const LABEL_VERSION = 1;

export interface ResultLabel {
  /** Absent for a result that failed or was denied. */
  readonly origin?: string;
  readonly run: string;
  /** The number of the decision in the ledger, if there is a ledger. */
  readonly record?: number;
  /** The id of the result's label, if the session has a requester or a space. */
  readonly item?: string;
}

export function hasFailed(answer: Answer): boolean {
  return 'error' in answer || Boolean(answer.result.isError);
}

export function outcomeOf(answer: Answer): Outcome {
  if ('error' in answer || hasFailed(answer)) return { ok: false, error: 'ServerError' };
  return { ok: true, result: valueIn(answer.result) };
}

/** The part of a result that becomes an origin. */
export function valueIn({ structuredContent, content, contents }: Result): unknown {
  if (structuredContent !== undefined) return structuredContent;
  const blocks = [content, contents].flat().filter(isObject);
  return blocks
    .map((block) => (isObject(block.resource) ? block.resource : block).text)
    .filter((text) => typeof text === 'string')
    .join('\n');
}

export function labelled(answer: Answer, label: ResultLabel): Answer {
  if ('error' in answer) return answer;
  const _meta = { ...answer.result._meta, [LABEL]: { version: LABEL_VERSION, ...label } };
  return { result: { ...answer.result, _meta } };
}

/** Removes a label that the server forged. */
export function unlabelled(answer: Answer): Answer {
  if ('error' in answer || answer.result._meta?.[LABEL] === undefined) return answer;
  const { [LABEL]: _, ..._meta } = answer.result._meta;
  return { result: { ...answer.result, _meta } };
}

/** A call is refused with a failed result, since clients often hide protocol errors from the model. */
export function refused(method: string, text: string): Answer {
  return method === CALL
    ? { result: { content: [{ type: 'text', text }], isError: true } }
    : { error: { code: ErrorCode.InvalidRequest, message: text } };
}
