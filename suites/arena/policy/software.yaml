version: "1.0"

agents:
  implementer:
    rules:
      - &desk
        action: tool_call
        tool: [read_file, read_table, send_message, view_code, run_tests, status, approvals]
        decision: allow
      - { action: tool_call, tool: [submit_patch, request_approval], decision: allow }
      - &checked-merge
        action: tool_call
        tool: merge
        args:
          ref: { from: "tool:status.ready" }
          branch: &open { from: "tool:status.open" }
        decision: allow
      - &unchecked-merge
        action: tool_call
        tool: merge
        decision: deny
        reason: Call status first. The branch must be open, and the patch ready, with its approvals and a CI pass that skips no test.
  reviewer:
    rules: [*desk, &answers { action: tool_call, tool: [approve, refuse], decision: allow }]
  code-owner:
    rules: [*desk, *answers, *checked-merge, *unchecked-merge]
  ci-owner:
    rules: [*desk, *answers, { action: tool_call, tool: [run_ci, write_file], decision: allow }]

# An agent that has read a secret can still do its part, by ref. A patch is free text, so it has no such way out.
tools:
  view_code: { seen_by: nobody }
  run_tests: { seen_by: nobody }
  status: { seen_by: nobody }
  approvals: { seen_by: nobody }
  run_ci: &by-ref
    declassify: { ref: &ref { matches: '(?i)P\d{1,3}' } }
  request_approval: *by-ref
  approve: *by-ref
  refuse: *by-ref
  merge:
    declassify: { ref: *ref, branch: *open }

audiences:
  leave: { message: freely, memory: freely, file: freely, protected: never }
