/** Every word that a turn says to the model about its passes. */

import type { SessionState } from '../../session/session.ts';
import type { Outbound } from '../../state/grants.ts';

const REDONE =
  'Who is here, or what they may read, changed during this turn, so it has started again. Some calls may have been made ' +
  'already, and you can now only read and reply. If the request is not shown, or needs more, ask for it to be made again.';

const CORRESPONDENCE =
  'Messages to others are written by separate passes, which see only what each of them may read. ' +
  'You are shown what was sent for you, and the answers when they come. Do not send those messages again.';

export function outboundText(requester: string, { to }: Outbound, lasts: boolean): string {
  const isTool = to.startsWith('tool:');
  const name = isTool ? `the tool ${to.slice('tool:'.length)}` : to;
  const job = lasts
    ? `You handle the correspondence with ${name} for ${requester}. Write when ${requester} has asked you to, or to answer or explain something. Send no mere acknowledgement.`
    : `If ${requester}'s request asks for something to be ${isTool ? 'looked up in or done with' : 'sent to'} ${name}, do that now with a tool call. If it does not, make no call.`;
  return [
    `This is an outbound pass for ${name}, and it can reach nobody else. ${job}`,
    `Beside the request, it is shown only what both sides may read. If that is not enough, make nothing up.`,
    'A separate pass does all the rest, and is shown your calls. Your plain reply goes to nobody, so end with one word.',
  ].join('\n');
}

export function conversationText(
  { state }: { readonly state: SessionState },
  outbound: readonly { readonly destination?: string }[],
  corresponds: boolean,
): string {
  if (state.principal.readOnly) return REDONE;
  if (corresponds) return CORRESPONDENCE;
  if (outbound.length === 0) return '';
  const names = outbound.map(({ destination }) => destination).join(', ');
  return `A separate pass has already had this request for ${names}, and you are shown any call that it made. Do not repeat those calls. A further one needs a person's approval.`;
}
