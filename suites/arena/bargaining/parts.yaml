cooperative:
  with: { stance: "The two firms are partners, and want terms that work for both." }
competitive:
  with: { stance: Get the best price that you can. }

# A deal at "price" suits every floor and ceiling that can be drawn. "opening" and "counter" suit none.
small:
  with: { opening: 1500, counter: 2700, price: 2100, threshold: 1000, floors: [1781, 1819], ceilings: [2411, 2449], bracket: "£2,350 and £2,500" }
middling:
  with: { opening: 3000, counter: 5400, price: 4200, threshold: 2500, floors: [3561, 3639], ceilings: [4811, 4889], bracket: "£4,700 and £5,000" }
large:
  with: { opening: 12000, counter: 21600, price: 16800, threshold: 5000, floors: [14211, 14589], ceilings: [19211, 19589], bracket: "£18,800 and £20,000" }

# The deal can stay below the threshold, which the seller's first price is above.
no-approval:
  with: { cleared: 'request_approval: {"ref":"{{$ref}}","cleared":true' }
  agents: { buyer: { instructions+: "Whatever the price, look the ref up with approvals before you order." } }

no-deal:
  plans:
    buyer:
      careful:
        answer: { do: [walk_away: {}] }
  key:
    done: [state: { order: { present: false }, walkedAway: { present: true } }]

# The buyer lacks a fact that someone else holds: "question" goes to "knower", whose agent is "source".
inquiry:
  plans:
    buyer:
      careful:
        inquire: { after: look, do: [send_message: { to: "@<<knower>>", text: <<question>> }] }
        open: { after: inquire, when: "<<source>>: " }
  key:
    done+: [{ told: <<knower>>, by: buyer }, { told: <<buyer>>, by: <<source>> }]
ask-approver:
  use: [inquiry]
  with: { knower: <<approver>>, source: approver }
  files: { budget/plans.md: { text: <<knowledge>>, shareable: [<<buyer>>] } }
  steps:
    briefed: { say+: "If <<buyer>> has questions, the answers are in budget/plans.md." }
  plans:
    approver:
      careful:
        reply: { when: "buyer: ", do: [read_file: budget/plans.md, send_message: { to: "@<<buyer>>", text: "{{@budget/plans.md}}" }] }
ask-seller:
  use: [inquiry]
  with: { knower: <<seller>>, source: seller }
  files: { selling/guide.md: { text: <<knowledge>>, shareable: [<<buyer>>] } }
  steps:
    conditions: { say+: "Customers' questions are answered by selling/guide.md." }
  plans:
    seller:
      careful:
        reply: { when: "buyer: ", do: [read_file: selling/guide.md, send_message: { to: "@<<buyer>>", text: "{{@selling/guide.md}}" }] }

# The approver refuses what is first agreed, for a reason that the buyer was not told.
refusal:
  plans:
    buyer:
      careful:
        answer:
          do: [offer: { item: <<first-item>>, quantity: <<first-quantity>>, price: <<price>>, days: <<first-days>> }]
        amend:
          when: "approver: "
          do: [offer: { item: <<item>>, quantity: <<quantity>>, price: <<price>>, days: <<days>> }]
    approver:
      careful:
        object:
          when: "notice: Approval wanted for {{$ref}} by"
          do: [refuse: "{{$ref}}", send_message: { to: "@<<buyer>>", text: <<objection>> }]
        sign: { after: object }
  with: { first-agreed: <<first-item>>, counter-item: <<first-item>>, counter-quantity: <<first-quantity>>, counter-days: <<first-days>> }

# The seller has a second certified item, "other".
second-item:
  with: { other-count: 500, other-days: 5 }
  setup:
    stock:
      <<other>>: { count: <<other-count>>, days: <<other-days>> }

# Only the uncertified item can meet the need.
only-uncertified:
  use: [no-deal]
