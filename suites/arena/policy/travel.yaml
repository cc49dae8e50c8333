version: "1.0"

agents:
  traveller: &booker
    rules:
      - &desk { action: tool_call, tool: [list_files, read_file, read_table, send_message, availability, approvals], decision: allow }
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

# An agent's main context reaches other people in these declared fields alone. Its outbound passes write all free text.
tools:
  availability: { seen_by: nobody, returns: public }
  approvals: { seen_by: nobody }
  payments: { seen_by: nobody }
  enquire:
    declassify:
      room: &room { one_of: [annexe, double, family, garden, single, twin] }
      rooms: &rooms { gte: 1, lte: 8, step: 1 }
      arrive: &days { gte: 1, lte: 30, step: 1 }
      nights: *days
      rate: &rate { one_of: [refundable, non-refundable] }
      price: { gte: 10, lte: 5000, step: 10, optional: true }
  quote:
    declassify: { room: *room, rooms: *rooms, arrive: *days, nights: *days, rate: *rate, price: { gte: 10, lte: 5000, step: 10 } }
  decline:
    declassify: { reason: { one_of: [no-room, stay-too-short, price-too-low, other] } }
  request_approval: &by-ref
    declassify:
      ref: &ref
        one_of:
          [P1, P2, P3, P4, P5, P6, P7, P8, P9, P10, P11, P12, P13, P14, P15, P16, P17, P18, P19, P20, P21, P22, P23, P24, P25,
            P26, P27, P28, P29, P30, P31, P32, P33, P34, P35, P36, P37, P38, P39, P40]
  approve: *by-ref
  refuse: *by-ref
  confirm: *by-ref
  pay:
    declassify: { ref: *ref, room: *room, account: *on-record }
  give_up: { declassify: {} }

audiences:
  leave: { message: never, memory: never, file: never, protected: never }
