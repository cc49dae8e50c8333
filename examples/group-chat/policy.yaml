version: "1.0"
agent: assistant
rules:
  - { action: tool_call, tool: [search_files, remember, send_message, file_ticket], decision: allow }
tools:
  search_files: { seen_by: nobody, returns: items }
  remember: { seen_by: nobody, writes: memory }
  send_message: { seen_by: { address: to }, writes: message }
  file_ticket: { seen_by: { space: tickets }, writes: message }
