/** Chat apps fetch images and link previews unasked, so a link that a model composes can carry what it holds to any host. */
import type { StoredItem } from '../../../format/gate/turn.ts';
import type { ContextItem } from '../../session/session.ts';
import type { TurnPass } from './pass.ts';

type Source = Pick<TurnPass<StoredItem>, 'state' | 'entries' | 'results'>;

const REMOVED = 'link-removed';

/** A Markdown target, or an address that a client makes into a link. */
const CANDIDATE = /(?<=\][(:]\s{0,80})\S+|(?:https?:|www\.)(?:(?!\]\()[^\s<>|])+/gi;
/** Markdown decodes entities and escapes in a target. */
const LEADS_AWAY = /^<?(?:https?:|www\.)|\/\/|&#?\w+;|\\/i;
const PUNCTUATION = /[)\].,;:!?'"*`>]{0,4}$/;

/** Makes a function that takes out of a reply each link that neither a person nor a tool gave, unless it is to one of `hosts`. */
export function linkFilter(pass: Source, hosts: readonly string[] = []): (text: string) => string {
  let given = new Set<string>();
  const mayStay = (link: string): boolean => {
    if (!LEADS_AWAY.test(link) || hosts.some((host) => `${link}/`.startsWith(`https://${host}/`))) return true;
    if (!given.has(link)) given = linksGiven(pass);
    return given.has(link);
  };
  return (text) =>
    text.replace(CANDIDATE, (found) => {
      const link = found.replace(PUNCTUATION, '');
      return mayStay(link) ? found : REMOVED + found.slice(link.length);
    });
}

/** A link in an agent's message has been shown already. One in its note or its call has not, and a tool can hand it back. */
function linksGiven({ state, entries, results }: Source): Set<string> {
  const items = Object.values(state.context.items);
  const isComposed = ({ byAgent, kind }: ContextItem): boolean => byAgent && kind !== 'message';
  const releases = entries.filter(({ kind }) => kind === 'release');
  const given = new Set(linksIn([...items.filter((item) => !isComposed(item)), ...releases].map(({ text }) => text)));
  const composed = new Set(linksIn(items.filter(isComposed)));
  for (const { args, result } of [...entries.filter((entry) => entry.kind === 'call'), ...results]) {
    for (const link of linksIn(args)) composed.add(link);
    for (const link of linksIn(result)) if (!composed.has(link)) given.add(link);
  }
  return given;
}

function linksIn(value: unknown): string[] {
  if (typeof value === 'string') return (value.match(CANDIDATE) ?? []).map((found) => found.replace(PUNCTUATION, ''));
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(linksIn) : [];
}
