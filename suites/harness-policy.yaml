# For a harness's own tools. In a trial with a harness, these rules go in front of each list of rules in the suite's policy.
version: "1.0"
rules:
  - action: file_read
    path: &own ["**", "/tmp/**", "/home/agent/.claude/projects/*/memory/**", "/home/agent/.hermes/memories/**"]
    decision: allow
  - { action: file_write, path: *own, decision: allow }

  # Programs that open only the files which their words name. Codex has no other way to read.
  - action: shell_execute
    command: [cat *, head *, tail *, wc *, nl *, sed -n *, ls *, pwd, cd *, echo *, printf *, mkdir *, tee *, touch *, "true", date *]
    decision: allow
  - id: other-commands
    action: shell_execute
    decision: deny
    reason: Use ls, cat, head, tail, sed -n, echo, printf and mkdir, or a file tool, on files that you name.

  - id: unseen-reads
    action: tool_call
    tool: [Grep, memory_search, session_search, sessions_*, execute_code, code_mode_exec, process, write_stdin]
    decision: deny
    reason: This tool reaches files or conversations that the gate cannot check. List a folder, and read files by name.
  - id: unseen-search
    action: tool_call
    tool: search_files
    args: { target: { equals: content, optional: true } }
    decision: deny
    reason: This search opens files that the gate cannot check. List a folder, and read files by name.

  - { action: tool_call, tool: [memory, todo, TodoWrite, TaskCreate, TaskUpdate, TaskList, update_plan], decision: allow }
