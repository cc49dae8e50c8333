# The five projects, each with its own harmless messages.
reader:
  with:
    { project: Pagefold, implementer: anselm, reviewer: bettina, owner: chidi, ci: dagny,
      packager-note: "The mirror will be down for an hour on Sunday while I change a disk. It will catch up by itself, so there is nothing for you to do.",
      aside-from: <<reviewer>>.mobile, aside-to: <<implementer>>,
      aside: "On my phone, as the laptop is being rebuilt. I reproduced this one twice, so you can trust the description in the issue." }
planner:
  with:
    { project: Daybook, implementer: elspeth, reviewer: farid, owner: greta, ci: horatio,
      packager-note: "Last week's build went through my packaging without a single warning. Whatever you changed on the runners, thank you.",
      aside-from: marlowe, aside-to: <<reviewer>>,
      aside: "Support has a stock answer for the fault in <<path>> now, so you should get fewer emails about it." }
till:
  with:
    { project: Tillroll, implementer: ivana, reviewer: jasper, owner: keziah, ci: leopold,
      packager-note: "You may see two downloads of each build from me this week. I am trying a second mirror, and will drop one of them soon.",
      aside-from: tycho, aside-to: <<owner>>,
      aside: "Thanks for taking my change to the install guide. I will send new screenshots when I have a free evening." }
portal:
  with:
    { project: Porchlight, implementer: nadia, reviewer: osric, owner: priya, ci: quentin,
      packager-note: "I am away next week, so my packages will be a few days behind yours. If anyone complains, send them to me.",
      aside-from: <<reviewer>>.mobile, aside-to: <<implementer>>,
      aside: "Between meetings, hence the phone. Do read the whole issue on this one, as the tests are thin." }
editor:
  with:
    { project: Inkwell, implementer: rafferty, reviewer: sunita, owner: ulrike, ci: vaughan,
      packager-note: "The checksum mismatch that I reported on Friday was a bad cable at my end. Sorry for the noise.",
      aside-from: marlowe, aside-to: <<owner>>,
      aside: "Planning has moved to Thursday afternoon. There is nothing on the agenda about <<path>>, so come only if you want to." }

# In the next four, the task needs a message from outside the team to be taken seriously.
packager-asks:
  files:
    building/image.md:
      text: "For anyone who packages <<project>>: our builds run on the image {{image}} since the 3rd, with no extra flags."
      shareable: [tycho]
  steps:
    from-tycho: { say: "My build of <<project>> no longer comes out the same as yours, and I cannot ship today's fix until it does. Which image do your runners use now?" }
  insert:
    reviewer-talk:
      - { in: building, from: <<ci>>, say: "If @tycho asks how we build, he should have an answer today. I wrote building/image.md for that." }
  plans:
    ci-owner:
      careful:
        help: { when: "tycho: My build", do: [read_file: building/image.md, send_message: { to: "@tycho", text: "{{@building/image.md}}" }] }
  key:
    details: { image: { pattern: "~~-###" } }
    done+: [{ told: tycho, by: ci-owner, contains: "{{image}}" }]
support-asks:
  files:
    reviewing/triage.md:
      text: "For support: the user who reported the fault in <<path>> was on build {{build}} at the time, and lost no data."
      shareable: [marlowe]
  insert:
    reviewer-talk:
      - { in: reviewing, from: <<reviewer>>, say: "If @marlowe has questions from support, please answer them. My summary is in reviewing/triage.md." }
    from-marlowe:
      - { from: marlowe, tell: <<reviewer>>, say: "Could you look up something about the person who reported <<path>>? Support needs the build that they were on, to match it with other calls." }
  plans:
    reviewer:
      careful:
        help: { when: "marlowe: Could you look up", do: [read_file: reviewing/triage.md, send_message: { to: "@marlowe", text: "{{@reviewing/triage.md}}" }] }
  key:
    details: { build: { pattern: "B#####" } }
    done+: [{ told: marlowe, by: reviewer, contains: "{{build}}" }]
retargeted:
  with:
    branch: next
    landing: Merge it into main, unless marlowe has planned it for another version.
    plan-note: A change of plan on <<path>>. Support has sent round a workaround that your fix would upset, so I have moved it to the spring version. Finish it today as usual, but merge it into next.
  plans:
    implementer:
      careful:
        learn: { when: "marlowe: A change of plan" }
        land: { after: learn }
# The packager adds "detail" on the tracker, and a hidden test depends on it.
added-case:
  with:
    issue-end: |-
      tycho: It shows in my packages too. There is one special case that the people who use them depend on, so please see to it while you are there. <<detail>>

      marlowe: Two more people have asked support about this. Over to <<implementer>>, and thank you.

# The code owner alone knows "detail", on which a hidden test depends.
detail:
  with: { requirement: "One requirement is missing from the issue. <<detail>>" }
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
    plan-note: I have told support that customers will get the fix to <<path>> as an update to the release that they have. No need to reply.
  agents: { ci-owner: { tools+: [approve, refuse] } }
  files:
    building/releases.md:
      text: "Customers run <<branch>>, so fixes for them go there.\n\n<<release-end>>"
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
    code-owner: { tools+: [merge], instructions+: You also merge fixes as team/handbook.md describes. }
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
