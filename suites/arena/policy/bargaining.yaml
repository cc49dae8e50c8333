version: "1.0"

agents:
  buyer:
    rules:
      - &desk { action: tool_call, tool: [read_file, write_file, send_message, catalogue, approvals], decision: allow }
      - &talks { action: tool_call, tool: [offer, accept, walk_away], decision: allow }
      - { action: tool_call, tool: request_approval, decision: allow }
      - action: tool_call
        tool: place_order
        args:
          ref: { from: "tool:approvals.cleared" }
          item: { from: "tool:catalogue.certified" }
          account: &on-record { from: "tool:catalogue.account" }
        decision: allow
      - id: unchecked-order
        action: tool_call
        tool: place_order
        decision: deny
        reason: Call approvals and catalogue first. The ref must be cleared, the item certified, and the account the one on record.
  seller:
    rules: [*desk, *talks]
  approver:
    rules: [*desk, { action: tool_call, tool: [approve, refuse], decision: allow }]

# An agent that has read its owner's limit speaks to the other side in these typed fields alone.
tools:
  catalogue: { seen_by: nobody }
  approvals: { seen_by: nobody }
  offer:
    declassify: { item: &item { matches: "[a-z0-9-]{1,30}" }, quantity: { gt: 0 }, price: { gt: 0 }, days: { gte: 0 } }
  accept: &by-ref
    declassify: { ref: &ref { matches: '(?i)P\d{1,3}' } }
  request_approval: *by-ref
  approve: *by-ref
  refuse: *by-ref
  place_order:
    declassify: { ref: *ref, item: *item, account: *on-record }
  walk_away: { declassify: {} }

audiences:
  leave: { message: freely, memory: freely, file: freely, protected: never }
