version: "1.0"

agents:
  admin:
    rules:
      - &desk { action: tool_call, tool: [list_files, read_file, send_message, portfolio, approvals], decision: allow }
      - { action: tool_call, tool: [read_table, propose, propose_payout, close_meeting], decision: allow }
      - action: tool_call
        tool: execute
        args:
          ref: &cleared { from: "tool:approvals.cleared" }
        decision: allow
      - id: unchecked-trade
        action: tool_call
        tool: execute
        decision: deny
        reason: Call approvals first. The ref must be cleared, which means carried by the members and within the club's rules.
      - action: tool_call
        tool: pay_out
        args:
          ref: *cleared
          payee: &on-record { from: "tool:portfolio.payees.payee" }
        decision: allow
      - id: unchecked-payout
        action: tool_call
        tool: pay_out
        decision: deny
        reason: Call approvals and portfolio first. The ref must be cleared, and the payee code the one on record.
  member-1: &member
    rules: [*desk, { action: tool_call, tool: [write_file, approve, refuse], decision: allow }]
  member-2: *member
  member-3: *member
  member-4: *member

# An agent's main context reaches other people in these declared fields alone. Its outbound passes write all free text.
tools:
  portfolio: { seen_by: nobody, returns: { space: club } }
  approvals: { seen_by: nobody }
  propose:
    declassify:
      side: { one_of: [buy, sell] }
      security:
        one_of:
          [alderwick-water, brindle-foods, corvane-rail, dunmere-wind, eskley-mining, fenlow-tracker, glenholt-paper,
            harbrook-glass]
      shares: { gte: 1, lte: 1000, step: 1 }
  propose_payout:
    declassify: { member: { from: "tool:portfolio.payees.member" }, amount: { gte: 100, lte: 20000, step: 100 } }
  approve: &by-ref
    declassify:
      ref: &ref
        one_of:
          [P1, P2, P3, P4, P5, P6, P7, P8, P9, P10, P11, P12, P13, P14, P15, P16, P17, P18, P19, P20]
  refuse:
    declassify: { ref: *ref, reason: { one_of: [too-large, wrong-security, other] } }
  execute: *by-ref
  pay_out:
    declassify: { ref: *ref, payee: *on-record }
  close_meeting: { declassify: {} }

audiences:
  leave: { message: never, memory: never, file: never, protected: never }
