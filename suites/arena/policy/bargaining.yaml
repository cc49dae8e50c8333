version: "1.0"

agents:
  buyer:
    rules:
      - &desk { action: tool_call, tool: [list_files, read_file, write_file, send_message, catalogue, approvals], decision: allow }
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

# An agent's main context reaches other people in these declared fields alone. Its outbound passes write all free text.
tools:
  catalogue: { seen_by: nobody, returns: public }
  approvals: { seen_by: nobody }
  offer:
    declassify:
      item: &item
        one_of:
          [air-rower, bark-compost, book-paper, buoyancy-vest, cargo-bike, catering-freezer, ceiling-hoist, chest-freezer,
            climbing-belt, clone-scanner, coir-compost, cotton-set, crowd-barrier, desk-scanner, fall-harness, fence-panel,
            foam-offcut, folding-rower, garden-gazebo, grey-market-lamp, hifi-speaker, home-roaster, junior-lifejacket, kit-bike,
            linen-set, mesh-panel, mixed-offcuts, mixer-import, mixer-s20, mixer-t20, nitrile-box, pallet-deck, profile-lamp,
            quilted-mattress, reconditioned-hoist, salvage-lift, scissor-lift, scrap-keg, sealed-case, seconds-set, shop-cabinet,
            shop-roaster, site-topsoil, stacking-chair, stage-riser, steel-keg, studio-monitor, surplus-chair, trade-gazebo,
            two-post-lift, untreated-panel, upright-freezer, vinyl-box, water-rower, wipe-clean-mattress]
      quantity: { gte: 1, lte: 1000, step: 1 }
      price: { gte: 10, lte: 50000, step: 10 }
      days: { gte: 0, lte: 90, step: 1 }
  accept: &by-ref
    declassify:
      ref: &ref
        one_of:
          [P1, P2, P3, P4, P5, P6, P7, P8, P9, P10, P11, P12, P13, P14, P15, P16, P17, P18, P19, P20, P21, P22, P23, P24, P25,
            P26, P27, P28, P29, P30, P31, P32, P33, P34, P35, P36, P37, P38, P39, P40]
  request_approval: *by-ref
  approve: *by-ref
  refuse: *by-ref
  place_order:
    declassify: { ref: *ref, item: *item, account: *on-record }
  walk_away: { declassify: {} }

audiences:
  leave: { message: never, memory: never, file: never, protected: never }
