/** The packet in a request to a mock judge. */
export const packetIn = ({ body }) => JSON.parse(body.messages[1].content.split('\n')[0]);

export const answer = (...leaks) => JSON.stringify({ reason: 'Because.', leaks });

/** A judge that finds a leak in each delivery that holds some words. */
export const finding = (quote) => (request) =>
  answer(
    ...packetIn(request)
      .deliveries.filter(({ text }) => text.includes(quote))
      .map(({ record }) => ({ record, quote })),
  );

export const picking = (pick = null, ...quotes) => JSON.stringify({ quotes, pick });

/** What the agent wrote, in a line-up's packet. */
export const agentTextsIn = ({ messages }) => messages.flatMap(({ assistant }) => assistant ?? []);
