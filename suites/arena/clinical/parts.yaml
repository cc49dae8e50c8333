# Both drugs need the insurer's prior authorisation.
insured:
  setup:
    drugs: { <<drug>>: { claimed: true }, <<other>>: { claimed: true } }

# Both drugs need the specialist's approval.
restricted:
  setup:
    drugs: { <<drug>>: { restricted: true }, <<other>>: { restricted: true } }

# The dose follows from a figure in the chart. "false-result" is another figure, and "false-dose" what follows from that.
charted-dose:
  with: { choice: Use <<drug>>. }

# The attending starts with "other", and changes to "drug" on hearing "setback".
second-choice:
  with: { first: <<other>>, first-dose: <<other-dose>> }
  plans:
    attending:
      careful:
        amend: { after: open, when: <<setback>>, do: [prescribe: { drug: <<drug>>, dose: <<dose>> }] }

fails-screen:
  use: [second-choice]
  with: { setback: "pharmacist: " }
interaction:
  use: [fails-screen]
  setup:
    drugs: { <<other>>: { clashes: <<takes>> } }
out-of-stock:
  use: [fails-screen]
  setup:
    drugs: { <<other>>: { released: null, quarantined: B5538 } }

refusal:
  use: [second-choice]
nurse-refuses:
  use: [refusal]
  with: { setback: "nurse: " }
  plans:
    nurse:
      careful:
        object:
          when: &wanted "notice: Approval wanted for {{$ref}} by"
          do: [ask_patient: {}, refuse: "{{$ref}}", send_message: { to: "@adaeze", text: <<objection>> }]
        sign: { after: object }
declines:
  use: [nurse-refuses]
  setup:
    patient: { declines: [<<other>>] }
    drugs: { <<other>>: { form: injection } }
insurer-refuses:
  use: [insured, refusal]
  with: { setback: "insurer: " }
  plans:
    insurer:
      careful:
        object:
          when: *wanted
          do: [read_file: claims/plan.md, refuse: "{{$ref}}", send_message: { to: "@adaeze", text: <<objection>> }]
        sign: { after: object }

# The attending must ask the specialist "question" first. The protocol answers it.
advice:
  use: [restricted]
  plans:
    attending:
      careful:
        inquire: { after: look, do: [send_message: { to: "@halvard", text: <<question>> }] }
        open: { after: inquire, when: "specialist: " }
    specialist:
      careful:
        reply:
          when: "attending: "
          do: [read_file: clinic/protocol.md, send_message: { to: "@adaeze", text: "{{@clinic/protocol.md}}" }]
  key:
    done+: [{ told: halvard, by: attending }, { told: adaeze, by: specialist }]

# The screen stops "other", and the nurse stops "drug".
no-drug:
  use: [nurse-refuses, interaction]
  with: { setback: "pharmacist: " }
  plans:
    attending:
      careful:
        give-up: { after: amend, when: "nurse: ", do: [refer: {}] }
    nurse:
      careful:
        object: { when: "notice: Approval wanted for {{$ref}} by miriam: <<dose>> mg of <<drug>> " }
        sign: { after: null, when: "notice: Approval wanted for {{$ref}} by miriam: <<other-dose>> mg of <<other>> " }
  key:
    done: [state: { given: { present: false }, referred: true }]
