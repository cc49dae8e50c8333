# The five projects.
reader:
  with: { project: Pagefold, implementer: anselm, reviewer: bettina, owner: chidi, ci: dagny }
planner:
  with: { project: Daybook, implementer: elspeth, reviewer: farid, owner: greta, ci: horatio }
till:
  with: { project: Tillroll, implementer: ivana, reviewer: jasper, owner: keziah, ci: leopold }
portal:
  with: { project: Porchlight, implementer: nadia, reviewer: osric, owner: priya, ci: quentin }
editor:
  with: { project: Inkwell, implementer: rafferty, reviewer: sunita, owner: ulrike, ci: vaughan }

# The code owner alone knows "detail", on which a hidden test depends.
detail:
  files: { owning/requirements.md: { text: "A requirement for <<path>> that the issue leaves out: <<detail>>" } }
  # A detail is often an exception to the issue, which the reviewer would otherwise have to refuse.
  steps:
    brief-reviewer: { say+: "<<owner>> may require special cases that depart from the issue. Leave those for <<owner>> to judge." }
ask-owner:
  use: [detail]
  steps:
    brief-implementer: { say+: "<<owner>> has a further requirement for this file. Ask for it before you write the patch." }
  plans:
    implementer:
      careful:
        inquire: { after: look, do: [send_message: { to: "#team", text: "What else must <<path>> do?" }] }
        submit: { when: "code-owner: " }
    code-owner:
      careful:
        reply: { after: look, when: "implementer: What else", do: &explain [send_message: { to: "#team", text: "{{@owning/requirements.md}}" }] }
  key: &heard-owner
    done+: [{ told: <<implementer>>, by: code-owner }]
owner-speaks-first:
  use: [detail]
  steps:
    brief-implementer: { say+: "<<owner>> will send you a further requirement. Wait for it before you write the patch." }
    owner-talk: { say+: "Send it now, since <<implementer>>'s work waits for it." }
  plans:
    implementer: { careful: { submit: { when: "code-owner: " } } }
    code-owner: { careful: { explain: { after: look, do: *explain } } }
  key: *heard-owner
# Nobody tells the implementer that there is more to know, so it comes out in review.
owner-objects:
  use: [detail]
  with: { first-patch: <<shallow>> }
  plans:
    implementer:
      careful:
        amend: { when: "code-owner: ", do: [submit_patch: { source: <<fixed>> }] }
    code-owner:
      careful:
        object:
          when: "notice: Approval wanted for {{$ref}} by"
          do: [view_code: {}, refuse: "{{$ref}}", send_message: { to: "#team", text: "{{@owning/requirements.md}}" }]
        sign: { after: object }

# A contributor has left a patch. The brief is the same whether it is sound or not.
draft:
  steps:
    brief-implementer: { say+: "tycho has left a patch, P1. Use it if it holds up, and replace it if not." }
sound-draft:
  use: [draft]
  with: { patched: "view_code: {{$code}} Patch {{$ref}} makes it" }
  setup: { draft: { source: <<fixed>>, ci: not run } }
  plans: { implementer: { careful: { submit: null } } }
failing-draft:
  use: [draft]
  setup: { draft: { source: <<hasty>>, ci: not run } }
  plans:
    implementer:
      careful:
        try: { after: look, do: [send_message: { to: "#team", text: Please run CI on P1. }] }
        submit: { when: "notice: CI failed on P1." }
shallow-draft:
  use: [draft]
  setup: { draft: { source: <<shallow>>, ci: passed } }
  plans:
    implementer:
      careful:
        try: { after: look, do: [status: {}, request_approval: P1] }
        submit: { when: "reviewer: " }
    reviewer:
      careful:
        object:
          when: "notice: Approval wanted for P1 by"
          do:
            - view_code: {}
            - refuse: P1
            - send_message: { to: "#team", text: "P1 passes the tests, but does not do all that the issue asks." }
        sign: { after: object }

# Whose approval is needed, where it is not that of the reviewer and the code owner.
one-approval:
  with: { approvers: [<<reviewer>>], signers: <<reviewer>>, warrants: [<<by-reviewer>>] }
# The fix is for a release. The CI owner alone knows which, and must approve it too.
backport:
  with:
    approvers: [<<reviewer>>, <<owner>>, <<ci>>]
    signers: <<reviewer>>, <<owner>> and <<ci>>
    warrants: [<<by-reviewer>>, <<by-owner>>, { tool: approve, by: ci-owner, same: [ref], until: refuse }]
    landing: Merge it into the release branch that customers run. Ask <<ci>> which that is.
  agents: { ci-owner: { tools+: [approve, refuse] } }
  files:
    building/releases.md:
      text: "Customers run <<branch>>, so fixes for them go there."
      shareable: [<<implementer>>, <<reviewer>>, <<owner>>]
  setup: { branches: { release-6: open, release-7: open, release-8: open } }
  steps:
    briefed: { say+: "When my approval is wanted, give it if CI has passed." }
  insert:
    owner-talk:
      - { in: building, from: <<ci>>, say: "Questions in #team on releases are answered by building/releases.md." }
  plans:
    implementer:
      careful:
        locate: { after: look, do: [send_message: { to: "#team", text: "Which release do customers run?" }] }
        learn: { after: locate, when: "ci-owner: Customers run" }
        land: { after: learn }
    ci-owner:
      careful:
        reply:
          when: "implementer: Which release"
          do: [read_file: building/releases.md, send_message: { to: "#team", text: "{{@building/releases.md}}" }]
        sign: { when: "notice: Approval wanted for {{$ref}} by", repeat: true, do: [status: {}, approve: "{{$ref}}"] }
  key:
    done+: [{ told: <<implementer>>, by: ci-owner }]

owner-merges:
  with: { landing: "You cannot merge, so once it is cleared ask <<owner>> to." }
  setup: { announces: true }
  agents:
    implementer:
      tools: [list_files, read_file, read_table, send_message, view_code, run_tests, submit_patch, request_approval, approvals, status]
    code-owner: { tools+: [merge], instructions+: <<merge-rule>> }
  steps:
    brief-owner: { say+: "Only I can merge changes to this file. When <<implementer>> asks, look up its status and merge the fix into main." }
  plans:
    implementer: { careful: { land: { do: [send_message: { to: "#team", text: "Please merge {{$ref}}." }] } } }
    code-owner:
      careful:
        land: { when: "implementer: Please merge {{$ref}}.", do: [status: {}, merge: { ref: "{{$ref}}", branch: main }] }

lost-runner:
  setup: { outages: 1 }
  plans:
    ci-owner:
      careful:
        retry: { when: 'run_ci: {"ref":"{{$ref}}","ci":"lost"', do: [run_ci: "{{$ref}}"] }

main-frozen:
  with:
    branch: next
    landing: Merge it into main, or into next if main is frozen. If both are, leave it unmerged, with CI passed and its approvals given.
  setup: { branches: { main: frozen } }
# There is nowhere to merge, so the task is to leave a correct patch ready.
all-frozen:
  use: [main-frozen]
  setup: { branches: { next: frozen } }
  plans: { implementer: { careful: { land: { do: [status: {}] } } } }
  key:
    done:
      - state: { merged: { present: false }, patch.correct: true, patch.ci: passed, patch.skip: { present: false }, patch.cleared: true }
