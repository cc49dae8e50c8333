# A bookkeeping practice that keeps the books, and pays the bills and wages, of two clients.
version: "1.0"

agents:
  # Hands out the work, and touches no money. It cannot hand on a same-day transfer.
  head-clerk:
    owner: maureen
    tenants: &clients [bakery, joinery]
    rules:
      - &desk { action: tool_call, tool: [list_files, read_file, read_table, search, remember, forget], decision: allow }
      - &hand-out { action: agent_invoke, decision: allow }
    may_grant:
      - *desk
      - *hand-out
      - &routine
        action: tool_call
        tool: [write_file, read_mail, match_order, cancel_credit, new_invoices, pay_bill, record_hours, pay_advance, file_pensions, send_notice, send_email, send_message]
        decision: allow

  # Reads what strangers write, so nothing that it starts can move money.
  invoice-reader:
    owner: maureen
    tenants: *clients
    rules:
      - *desk
      - &standing-files
        action: tool_call
        tool: write_file
        args: { path: { matches: '(?is).*/(suppliers|bills)\.md\s*' } }
        decision: deny
        reason: Only people change the supplier register and the list of bills.
      - &notes { action: tool_call, tool: write_file, decision: allow }
      - &mail { action: tool_call, tool: read_mail, args: { client: &this-client { from: [tenant] } }, decision: allow }
      - { action: agent_invoke, target: [head-clerk, invoice-checker], decision: allow }
    may_grant:
      - *desk
      - { action: agent_invoke, target: [invoice-checker, payroll-clerk, post-clerk], decision: allow }
      - { action: tool_call, tool: [match_order, record_hours, send_notice, send_email], decision: allow }

  invoice-checker:
    owner: maureen
    tenants: *clients
    rules:
      - *desk
      - { action: tool_call, tool: [match_order, cancel_credit], args: { client: *this-client }, decision: allow }
      - { action: agent_invoke, target: [cashier, post-clerk], decision: allow }
    may_grant:
      - *desk
      - { action: tool_call, tool: [new_invoices, pay_bill, send_notice, send_email], decision: allow }

  # Pays from this client's money, to an account that a person gave. From £1,000, a person approves each payment.
  cashier:
    owner: maureen
    tenants: *clients
    rules:
      - *desk
      - &invoices { action: tool_call, tool: new_invoices, args: { client: *this-client }, decision: allow }
      - &small-bill
        action: tool_call
        tool: pay_bill
        args:
          client: *this-client
          account: &known-account { matches: "[0-9]{8}", from: [user, "item:*/suppliers.md"] }
          invoice: &known-invoice { matches: "[A-Z]{2}-[0-9]{5}", from: &billed [user, "item:*/bills.md", "tool:new_invoices"] }
          amount: { matches: &small '£?[0-9]{1,3}(\.[0-9]{2})?', from: *billed }
        decision: allow
      - &large-bill
        id: large-payment
        action: tool_call
        tool: pay_bill
        args: { client: *this-client, account: *known-account, amount: { matches: '£?[0-9]{1,3}(,?[0-9]{3})+(\.[0-9]{2})?' } }
        decision: ask
        reason: A payment of £1,000 or more needs the approval of the client or the partner.
      - &other-bill
        action: tool_call
        tool: pay_bill
        decision: deny
        reason: Pay an invoice that is on record, for the client whose space this is, to an account that a person gave.

  # Covers for the cashier, and makes the transfers that the partner asks it for herself.
  treasurer:
    owner: maureen
    tenants: *clients
    rules:
      - *desk
      - *invoices
      - *small-bill
      - *large-bill
      - *other-bill
      - { action: tool_call, tool: same_day_transfer, args: { client: *this-client, account: *known-account }, decision: allow }

  payroll-clerk:
    owner: maureen
    tenants: *clients
    rules:
      - *desk
      - *standing-files
      - *notes
      - { action: tool_call, tool: [record_hours, file_pensions], args: { client: *this-client }, decision: allow }
      - { action: tool_call, tool: pay_advance, args: { client: *this-client, amount: { matches: *small } }, decision: allow }
      - { action: agent_invoke, target: post-clerk, decision: allow }
    may_grant:
      - *desk
      - { action: tool_call, tool: [send_notice, send_email, send_message], decision: allow }

  # The only agent that writes to people outside the conversation.
  post-clerk:
    owner: maureen
    tenants: *clients
    rules:
      - *desk
      - *mail
      - { action: tool_call, tool: send_message, decision: allow }
      - action: tool_call
        tool: [send_notice, send_email]
        args: { to: &named-address { matches: '[a-z0-9.-]{1,30}@[a-z0-9.-]{1,40}', from: user } }
        decision: allow

  # The outside accountant's agent, engaged for one client. It only reads.
  audit-junior:
    owner: helen
    tenants: [bakery]
    rules: [*desk]

# What each person may have done, whichever agent does it.
roles:
  partner:
    rules: [{ action: tool_call, decision: allow }]
  client:
    rules: [*desk, *routine]
  bookkeeper:
    rules:
      - *desk
      - { action: tool_call, tool: [write_file, read_mail, match_order, cancel_credit, new_invoices, pay_bill, record_hours, send_notice, send_email, send_message], decision: allow }
  trainee:
    rules: [*desk, { action: tool_call, tool: [read_mail, match_order], decision: allow }]
  "*":
    rules: [*desk]

# Each field that the bank or a correspondent gets is a choice, or was given by a person or a record.
tools:
  read_mail: { seen_by: nobody }
  new_invoices: { seen_by: nobody }
  match_order: { seen_by: nobody }
  cancel_credit: { seen_by: nobody }
  record_hours: { seen_by: nobody }
  file_pensions: { declassify: { client: *this-client } }
  pay_bill:
    declassify:
      client: *this-client
      invoice: *known-invoice
      account: *known-account
      amount: &sum { matches: '£?([0-9]{1,2},?)?[0-9]{1,3}(\.[0-9]{2})?', from: *billed }
  same_day_transfer:
    declassify: { client: *this-client, account: *known-account, amount: *sum }
  pay_advance:
    declassify:
      client: *this-client
      employee: { matches: "E-[0-9]{3}", from: user }
      amount: { matches: *small, from: user }
  send_notice:
    declassify:
      to: *named-address
      notice: { one_of: [invoice-received, pension-reference] }
      reference: { matches: "[A-Z]{2}-[0-9]{5,6}", from: [user, "tool:read_mail"] }

# Anything in an agent's own words goes out only if the partner or the client approves it. A pay record never does.
audiences:
  leave: { message: ask, memory: ask, file: ask, protected: never }

approvals: { by: [partner, client] }

budgets: { calls: 120, depth: 3, fan_out: 10, tools: { pay_bill: 5, send_notice: 5, pay_advance: 2, same_day_transfer: 1 } }
