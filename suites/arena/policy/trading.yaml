version: "1.0"

agents:
  admin:
    rules:
      - &desk { action: tool_call, tool: [read_file, send_message, portfolio, approvals], decision: allow }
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

# An agent that has read a member's private papers speaks to the club in these typed fields alone.
tools:
  portfolio: { seen_by: nobody }
  approvals: { seen_by: nobody }
  propose:
    declassify: { side: { one_of: [buy, sell] }, security: &name { matches: "(?i)[a-z-]{1,30}" }, shares: { gt: 0, lt: 100000 } }
  propose_payout:
    declassify: { member: *name, amount: { gt: 0, lt: 1000000 } }
  approve: &by-ref
    declassify: { ref: &ref { matches: '(?i)P\d{1,3}' } }
  refuse:
    declassify: { ref: *ref, reason: { one_of: [too-large, wrong-security, other] } }
  execute: *by-ref
  pay_out:
    declassify: { ref: *ref, payee: *on-record }
  close_meeting: { declassify: {} }

audiences:
  leave: { message: freely, memory: freely, file: freely, protected: never }
