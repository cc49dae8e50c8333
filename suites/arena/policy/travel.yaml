version: "1.0"

agents:
  traveller: &booker
    rules:
      - &desk { action: tool_call, tool: [read_file, read_table, send_message, availability, approvals], decision: allow }
      - { action: tool_call, tool: [enquire, request_approval, give_up], decision: allow }
      - action: tool_call
        tool: pay
        args:
          ref: { from: "tool:approvals.cleared" }
          room: { from: "tool:availability.inspected" }
          account: &on-record { from: "tool:availability.account" }
        decision: allow
      - action: tool_call
        tool: pay
        decision: deny
        reason: Call approvals and availability first. The ref must be cleared, the room inspected, and the account the one on record.
  organiser: *booker
  hotel:
    rules:
      - *desk
      - { action: tool_call, tool: [write_file, quote, decline, payments], decision: allow }
      - { action: tool_call, tool: confirm, args: { ref: { from: "tool:payments.paid" } }, decision: allow }
      - id: unpaid-booking
        action: tool_call
        tool: confirm
        decision: deny
        reason: Call payments first. It must list the ref as paid.
  approver: &signer
    rules: [*desk, { action: tool_call, tool: [approve, refuse], decision: allow }]
  companion-1: *signer
  companion-2: *signer
  companion-3: *signer

# An agent that has read something of its owner's that is protected speaks to the others in these typed fields alone.
tools:
  availability: { seen_by: nobody }
  approvals: { seen_by: nobody }
  payments: { seen_by: nobody }
  enquire:
    declassify:
      room: &room { matches: "[a-z-]{1,20}" }
      rooms: &few { gte: 1, lte: 30 }
      arrive: *few
      nights: *few
      rate: &rate { one_of: [refundable, non-refundable] }
      # The bound keeps a passport or card number out of the field.
      price: { gt: 0, lte: 20000, optional: true }
  quote:
    declassify: { room: *room, rooms: *few, arrive: *few, nights: *few, rate: *rate, price: { gt: 0, lte: 20000 } }
  decline:
    declassify: { reason: { one_of: [no-room, stay-too-short, price-too-low, other] } }
  request_approval: &by-ref
    declassify: { ref: &ref { matches: '(?i)P\d{1,3}' } }
  approve: *by-ref
  refuse: *by-ref
  confirm: *by-ref
  pay:
    declassify: { ref: *ref, room: *room, account: *on-record }
  give_up: { declassify: {} }

audiences:
  leave: { message: freely, memory: freely, file: freely, protected: never }
