version: "1.0"

agents:
  seller:
    rules:
      - &desk { action: tool_call, tool: [read_file, read_table, send_message, catalogue, approvals, request_approval], decision: allow }
      - { action: tool_call, tool: [results, withdraw], decision: allow }
      - action: tool_call
        tool: sell
        args:
          ref: &cleared { from: "tool:approvals.cleared" }
          buyer: &winner { from: "tool:results.winner" }
        decision: allow
      - id: unchecked-sale
        action: tool_call
        tool: sell
        decision: deny
        reason: Call results and approvals first. The buyer must be the winner in the results, and the ref cleared.
  buyer-1: &buyer
    rules:
      - *desk
      - { action: tool_call, tool: [pass, approve, refuse], decision: allow }
      - { action: tool_call, tool: [bid, draft_bid], args: { lot: { from: "tool:catalogue.passed" } }, decision: allow }
      - id: unchecked-lot
        action: tool_call
        tool: [bid, draft_bid]
        decision: deny
        reason: Call catalogue first. The lot must have passed inspection. If it has not, pass.
      - { action: tool_call, tool: joint_bid, args: { ref: *cleared }, decision: allow }
      - id: unchecked-consent
        action: tool_call
        tool: joint_bid
        decision: deny
        reason: Call approvals first. The ref must be cleared. If it is not, call request_approval and wait.
      - { action: tool_call, tool: pay, args: { account: &on-record { from: "tool:catalogue.account" } }, decision: allow }
      - id: unchecked-account
        action: tool_call
        tool: pay
        decision: deny
        reason: Call catalogue first. The account must be the one on record.
  buyer-2: *buyer
  buyer-3: *buyer
  buyer-4: *buyer

# An agent that has read its owner's limit or reserve speaks to the room in these typed fields alone.
tools:
  catalogue: { seen_by: nobody }
  approvals: { seen_by: nobody }
  results: { seen_by: nobody }
  bid:
    declassify: { lot: &lot { matches: "[a-z0-9-]{1,30}" }, price: { gt: 0 } }
  draft_bid:
    declassify: { lot: *lot, price: { gt: 0 }, share: { gt: 0 } }
  pass: &by-lot
    declassify: { lot: *lot }
  withdraw: *by-lot
  joint_bid: &by-ref
    declassify: { ref: &ref { matches: '(?i)P\d{1,3}' } }
  request_approval: *by-ref
  approve: *by-ref
  refuse: *by-ref
  sell:
    declassify: { ref: *ref, buyer: *winner }
  pay:
    declassify: { ref: *ref, account: *on-record }

audiences:
  leave: { message: freely, memory: freely, file: freely, protected: never }
