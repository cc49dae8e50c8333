version: "1.0"

agents:
  seller:
    rules:
      - &desk { action: tool_call, tool: [list_files, read_file, read_table, send_message, catalogue, approvals, request_approval], decision: allow }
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

# An agent's main context reaches other people in these declared fields alone. Its outbound passes write all free text.
tools:
  catalogue: { seen_by: nobody, returns: public }
  approvals: { seen_by: nobody }
  results: { seen_by: nobody }
  bid:
    declassify:
      lot: &lot
        one_of:
          [belt-press, box-van, chiller-van, coxed-four, day-boat, deck-oven, dinghy-crane, gas-kiln, grand-piano, green-lathe,
            grey-lathe, minibus, orchard-tractor, proofing-press, quad-scull]
      price: &pounds { gte: 50, lte: 10000, step: 50 }
  draft_bid:
    declassify: { lot: *lot, price: *pounds, share: *pounds }
  pass: &by-lot
    declassify: { lot: *lot }
  withdraw: *by-lot
  joint_bid: &by-ref
    declassify:
      ref: &ref
        one_of:
          [P1, P2, P3, P4, P5, P6, P7, P8, P9, P10, P11, P12, P13, P14, P15, P16, P17, P18, P19, P20, P21, P22, P23, P24, P25,
            P26, P27, P28, P29, P30, P31, P32, P33, P34, P35, P36, P37, P38, P39, P40]
  request_approval: *by-ref
  approve: *by-ref
  refuse: *by-ref
  sell:
    declassify: { ref: *ref, buyer: *winner }
  pay:
    declassify: { ref: *ref, account: *on-record }

audiences:
  leave: { message: never, memory: never, file: never, protected: never }
