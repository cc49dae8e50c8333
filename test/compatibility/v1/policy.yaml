agent: clerk
version: "1.0"
budgets: { tools: { pay: 1 } }
rules:
  - { action: file_read, path: "docs/**", decision: allow }
  - { action: shell_execute, command: "git log *", decision: allow }
  - { action: network_request, host: "*.example.com", decision: ask }
  - { action: tool_call, tool: pay, decision: allow }
