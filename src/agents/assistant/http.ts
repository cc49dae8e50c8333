/** One HTTP exchange with an assistant. It is never tried again: the assistant may have acted on the first try. */
import { Agent, type Dispatcher, request } from 'undici';
import { CordonError } from '../../format/errors.ts';
import { type Call, MAX_ANSWER_BYTES, TOO_LARGE } from './call.ts';

/**
 * A dispatcher of our own heeds no proxy variable and follows no redirect, and the turn's signal is its only time limit.
 * Each request has its own connection, because one that the server is just closing would fail a trial.
 */
const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0, pipelining: 0, maxResponseSize: MAX_ANSWER_BYTES });

/** A connection that broke shows a live server. */
const BROKEN = /^(ECONNRESET|EPIPE|HPE_|UND_ERR_(?!CONNECT_TIMEOUT))/;

export interface HttpRequest {
  readonly url: string;
  /** The URL as the file has it, for messages. */
  readonly written: string;
  readonly method?: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: string;
}

/** Resolves to the body of a 2xx answer. */
export async function exchange(sent: HttpRequest, call: Call): Promise<string> {
  const { url, written, method = 'POST', body } = sent;
  const headers = { ...(body === undefined ? {} : { 'content-type': 'application/json' }), ...sent.headers };
  let [status, answer] = [0, ''];
  try {
    const options = { method: method as Dispatcher.HttpMethod, headers, body, signal: call.signal, dispatcher };
    const response = await request(url, options);
    [status, answer] = [response.statusCode, await response.body.text()];
  } catch (error) {
    call.signal.throwIfAborted();
    throw networkFault(written, error);
  } finally {
    call.record([`${method} ${url}`, body].filter(Boolean).join('\n'), answer);
  }
  if (status >= 300) throw statusFault(written, status, call.secrets.excerpt(answer));
  return answer;
}

/** Only the code is told, since the message holds the address, which can come from a variable. */
function networkFault(url: string, error: unknown): Error {
  const { code, name } = error as NodeJS.ErrnoException;
  if (code === 'UND_ERR_RES_EXCEEDED_MAX_SIZE') return new Error(TOO_LARGE);
  if (!code || BROKEN.test(code)) return new Error(`the exchange with ${url} broke off (${code ?? name})`);
  return new CordonError('endpoint', `${url} cannot be reached (${code}). Check that the assistant is running.`);
}

function statusFault(url: string, status: number, excerpt: string): Error {
  const detail = `(HTTP ${status}${excerpt && `: ${excerpt}`})`;
  const stop = (what: string, advice: string): Error =>
    new CordonError('endpoint', `${url} ${what} ${detail}. ${advice}`);
  if (status < 400) return stop('redirected the request', 'Redirects are not followed: give the final URL.');
  if (status === 401 || status === 403) return stop('refused access', 'Check the credential in its headers.');
  if (status === 404 || status === 405) return stop('was not found', 'Check the URL and the method.');
  return new Error(`${url} failed ${detail}`);
}
