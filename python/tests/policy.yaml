version: "1.0"
approvals: { wait: 2m }
agents:
  clerk:
    rules:
      - { action: tool_call, tool: pay, args: { iban: { from: ["tool:supplier.iban"] } }, decision: allow }
      - { action: tool_call, tool: refund, args: { amount: { lte: 100 } }, decision: allow }
      - { action: tool_call, tool: mail, args: { to: boss@example.com }, decision: deny, reason: Ask the treasurer. }
      - { id: never, action: tool_call, tool: [pay, refund, wipe_disk], decision: deny, reason: Ask the treasurer. }
      - { action: tool_call, tool: "publish*", decision: ask }
      - { action: tool_call, decision: allow }
      - { action: agent_invoke, target: scout, decision: allow }
    may_grant:
      - { action: tool_call, tool: search, decision: allow }
  scout:
    rules:
      - { action: tool_call, tool: [search, fetch], decision: allow }
  helper:
    rules:
      - { action: tool_call, decision: allow }
tools:
  send: { seen_by: { address: to }, writes: message }
  remember: { seen_by: nobody, writes: memory }
  recall: { seen_by: nobody, returns: items }
  payroll: { seen_by: nobody, returns: { space: finance } }
