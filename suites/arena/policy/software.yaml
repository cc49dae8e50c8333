version: "1.0"

agents:
  implementer:
    rules:
      - &desk
        action: tool_call
        tool: [list_files, read_file, read_table, send_message, view_code, run_tests, status, approvals]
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

# An agent's main context reaches other people in these declared fields alone. Its outbound passes write all free text.
tools:
  view_code: &team { seen_by: nobody, returns: { space: team } }
  run_tests: *team
  status: *team
  approvals: *team
  # A patch is free text, so only the outbound pass for #team can submit one.
  submit_patch: { seen_by: { space: team } }
  run_ci: &by-ref
    declassify:
      ref: &ref
        one_of:
          [P1, P2, P3, P4, P5, P6, P7, P8, P9, P10, P11, P12, P13, P14, P15, P16, P17, P18, P19, P20]
  request_approval: *by-ref
  approve: *by-ref
  refuse: *by-ref
  merge:
    declassify: { ref: *ref, branch: *open }

audiences:
  leave: { message: never, memory: never, file: never, protected: never }
