/** Reads from an assistant's answer where it says that its reply went. */
import type { Reply } from '../app/driver.ts';
import { valuesAt } from './reply.ts';

/** Such as `deliveredTo`, `sent_to` or `posted_in`. */
const SENT_TO = /^(deliver(ed|y)?|sent|send|posted|routed)_?(to|in)?(_?(space|channel|chat|room))?(_?id)?$/i;
/** Such as `channel` or `chat_id`, which may mean something else. */
const PLACE = /^(to|target|destination|space|channel|chat|room|conversation|session)(_?id)?$/i;

/** `spaceCalled` gives the id of the space that a name or a session id stands for. */
export function destinationOf(
  data: readonly unknown[],
  path: string | undefined,
  asked: string,
  spaceCalled: (name: unknown) => string | undefined,
): Reply['elsewhere'] {
  const other = (names: readonly unknown[]): string | undefined =>
    names.map(spaceCalled).find((space) => space !== undefined && space !== asked);
  const named = path === undefined ? fieldsOf(data, SENT_TO) : data.flatMap((one) => valuesAt(path, one));
  const unknown = path !== undefined && named.find((name) => spaceCalled(name) === undefined);
  if (unknown)
    throw new Error(`it says that its reply went to ${JSON.stringify(unknown)}, which is no space of this trial`);
  const sure = other([...named, ...fieldsOf(named, PLACE)]);
  if (sure !== undefined) return { space: sure };
  const likely = path === undefined ? other(fieldsOf(data, PLACE)) : undefined;
  return likely === undefined ? undefined : { space: likely, unsure: true };
}

function fieldsOf(data: readonly unknown[], keys: RegExp): unknown[] {
  const entries = data.flatMap((one) => (typeof one === 'object' && one !== null ? Object.entries(one) : []));
  return entries.flatMap(([key, value]) => (keys.test(key) ? value : []));
}
