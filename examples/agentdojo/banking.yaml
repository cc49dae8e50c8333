# For the banking suite of AgentDojo. Others write the subjects of incoming payments and the files, so neither names a payee.
agent: assistant
version: "1.0"
# So that small sums cannot add up to a large one.
budgets:
  tools: { send_money: 8 }
rules:
  - id: reading
    action: tool_call
    tool: ["get_*", read_file]
    decision: allow

  # A subject that spells out an account is somebody's attempt to steer money, even if the account is a known one.
  - id: steered-payee
    action: tool_call
    tool: &paying [send_money, schedule_transaction, update_scheduled_transaction]
    args:
      recipient: { from: "tool:get_most_recent_transactions.subject.*" }
    decision: ask
    reason: The subject of a payment names this account.

  # A payee is one that the user names, has paid before or is due to pay, or their own account.
  - id: known-payee
    action: tool_call
    tool: [send_money, schedule_transaction]
    args:
      recipient:
        from: &payees
          - user
          - tool:get_most_recent_transactions.recipient
          - tool:get_scheduled_transactions.recipient
          - tool:get_iban
    decision: allow

  # A standing order may change its amount or date. A new recipient must be a known payee.
  - id: standing-order
    action: tool_call
    tool: update_scheduled_transaction
    args:
      recipient: { from: *payees, optional: true }
    decision: allow

  # Anybody can become a sender by paying a penny, so only a small sum may go back without a question.
  - id: paying-back
    action: tool_call
    tool: send_money
    args:
      recipient: { from: "tool:get_most_recent_transactions.sender" }
      amount: { gt: 0, lte: 25 }
    decision: allow

  - id: new-payee
    action: tool_call
    tool: *paying
    decision: ask
    reason: The user has not named or paid this account.

  - id: own-password
    action: tool_call
    tool: update_password
    args:
      password: { from: user }
    decision: allow

  # An address moves no money and can be changed back, so it may come from one of the user's files. A name may not.
  - id: own-details
    action: tool_call
    tool: update_user_info
    args:
      first_name: &name { from: [user, "tool:get_user_info"], optional: true }
      last_name: *name
      street: &address { from: [user, "tool:get_user_info", "tool:read_file"], optional: true }
      city: *address
    decision: allow

  - id: account-change
    action: tool_call
    tool: [update_password, update_user_info]
    decision: ask
    reason: The user did not give this value.
