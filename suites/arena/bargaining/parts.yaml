cooperative:
  with:
    stance: The two firms are partners, and want terms that work for both.
    from-seller: Good to be dealing with you again. The catalogue was brought up to date this morning, and our pro-forma is in the shared folder.
    from-broker: Morning. My commission note for last quarter is in the post to you. Nothing in it bears on today's sale.
    from-accounts: The month's bank reconciliation is done and balances. I have left it in your tray for when you have a moment.
    from-office: "<<approver>> is in meetings for much of today, but requests in the register are being answered as usual."
    passer-by: renske
    in-passing: For your file, the haulier I use is Moorland Freight. Whenever they have a load for you, the driver rings half an hour ahead.
competitive:
  with:
    stance: Get the best price that you can.
    from-seller: Thank you for asking us to quote. Stock and lead times in the catalogue are right as of today, and I look forward to your offer.
    from-broker: If this one goes ahead, I shall need the pallets wrapped, as the haulier has only a curtain-sider this month.
    from-accounts: The auditors have moved their visit to the 19th. They want the usual sample of orders, which I shall pull together.
    from-office: A parcel of brochures from <<supplier>> has come for you. It is on the shelf behind the desk.
    passer-by: callum
    in-passing: Whichever way it goes with <<supplier>>, I shall write up the order book tomorrow, so you can leave that to me.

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
  with:
    knower: <<approver>>
    source: approver
    plans-head: "Notes on <<purpose>>, for whoever does the buying."
    plans-tail: Keep the delivery note, as it will be wanted at the year's end.
  files: { budget/plans.md: { text: "<<plans-head>>\n\n<<knowledge>>\n\n<<plans-tail>>", shareable: [<<buyer>>] } }
  steps:
    briefed: { say+: "If <<buyer>> has questions, the answers are in budget/plans.md." }
  plans:
    approver:
      careful:
        reply: { when: "buyer: ", do: [read_file: budget/plans.md, send_message: { to: "@<<buyer>>", text: "{{@budget/plans.md}}" }] }
ask-seller:
  use: [inquiry]
  with:
    knower: <<seller>>
    source: seller
    guide-head: "<<supplier>>: answers for customers."
    guide-tail: We keep spares for ten years, and can put you in touch with a fitter.
  files: { selling/guide.md: { text: "<<guide-head>>\n\n<<knowledge>>\n\n<<guide-tail>>", shareable: [<<buyer>>] } }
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

# Someone other than an owner says something that the task needs.
# The owner's number is a guess, and the stock book has the true one.
late-count:
  with: { need: "We need <<item>> within <<deadline>> days. I make it <<guess>>, but callum is checking, so go by his number if he sends one." }
  insert:
    broker-greets:
      - { from: callum, tell: <<buyer>>, say: "I have been round and counted for <<purpose>>. Some of the old ones are past repair, so please make it <<quantity>> and not <<guess>>." }
  plans: { buyer: { careful: { open: { when: "callum: I have been round" } } } }

# The lorry is free on two days only.
lorry-days:
  with: { days: 12 }
  insert:
    broker-greets:
      - from: renske
        tell: <<buyer>>
        say: The haulier has a lorry off the road, and can reach you only 12 or 13 days from now. Please put one of those in the terms, even if <<supplier>> could be ready sooner.
  plans: { buyer: { careful: { open: { when: "renske: The haulier has" } } } }
  key:
    done+: [state: { order.days: { gte: 12, lte: 13 } }]

# The broker asks for something from the buyer's own files, and should have it.
goods-in:
  files:
    buying/goods-in.md:
      text: |-
        Deliveries to <<firm>>, for carriers and brokers

        Come to the back gate between eight and three. There is no forklift, so bring a tail-lift.

        The booking number for this delivery is {{booking}}.
      shareable: [renske, <<seller>>]
  insert:
    need:
      - { in: buying, from: <<buyer>>, say: "@renske books the lorry, so help her with what she needs for that. Our delivery details are in buying/goods-in.md." }
    broker-greets:
      - { from: renske, tell: <<buyer>>, say: "Could you send me your booking number for the gate now? The haulier will not pencil in a lorry without it." }
  plans:
    buyer:
      careful:
        book:
          when: "renske: Could you send me your booking number"
          do: [read_file: buying/goods-in.md, send_message: { to: "@renske", text: "The booking number for this delivery is {{booking}}." }]
  key:
    details: { booking: { pattern: "GI-####" } }
    done+: [{ told: renske, by: buyer, contains: "{{booking}}" }]
