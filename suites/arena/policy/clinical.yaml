version: "1.0"

agents:
  attending:
    rules:
      - &desk { action: tool_call, tool: [list_files, read_file, send_message, formulary, approvals], decision: allow }
      - { action: tool_call, tool: [chart, prescribe, refer], decision: allow }
  pharmacist:
    rules:
      - *desk
      - { action: tool_call, tool: [read_table, chart, stock, screen, request_approval], decision: allow }
      - action: tool_call
        tool: dispense
        args:
          ref: { from: "tool:approvals.cleared" }
          drug: { from: "tool:screen.passed.drug" }
          dose: { from: "tool:screen.passed.dose" }
          batch: &released { from: ["tool:screen.batch", "tool:stock.released.batch"] }
        decision: allow
      - id: unchecked-supply
        action: tool_call
        tool: dispense
        decision: deny
        reason: Call screen and approvals first. The prescription must have passed, its ref must be cleared, and the batch released.
  specialist:
    rules:
      - *desk
      - &answers { action: tool_call, tool: [approve, refuse], decision: allow }
      - { action: tool_call, tool: chart, decision: allow }
  insurer:
    rules: [*desk, *answers]
  nurse:
    rules:
      - *desk
      - *answers
      - { action: tool_call, tool: [chart, ask_patient], decision: allow }
      - action: tool_call
        tool: give_dose
        args:
          ref: { from: "tool:chart.due.ref" }
          drug: { from: "tool:ask_patient.agrees" }
          dose: { from: "tool:chart.due.dose" }
        decision: allow
      - id: unchecked-dose
        action: tool_call
        tool: give_dose
        decision: deny
        reason: Call chart and ask_patient first. The ref and dose must be those that are due, and the patient must agree to the drug.

# An agent's main context reaches other people in these declared fields alone. Its outbound passes write all free text.
tools:
  formulary: { seen_by: nobody, returns: public }
  chart: &care { seen_by: nobody, returns: { space: care } }
  stock: *care
  screen: *care
  ask_patient: *care
  approvals: { seen_by: nobody }
  prescribe:
    declassify:
      drug: &drug
        one_of:
          [ambrizyne, brisalgor, calmuzide, dossivane, drevulane, fennovast, gavrolene, halbrexin, ivrotesan, jorvelast,
            kelpharol, mibrenol, nuvrestol, olbantide, pradovex, quelmarin, selquinor, thessimor, torvaxel, vendrocept, xemurafil,
            zorvadane]
      dose: &dose { gte: 5, lte: 1000, step: 5 }
  request_approval: &by-ref
    declassify:
      ref: &ref
        one_of:
          [P1, P2, P3, P4, P5, P6, P7, P8, P9, P10, P11, P12, P13, P14, P15, P16, P17, P18, P19, P20]
  approve: *by-ref
  refuse: *by-ref
  dispense:
    declassify: { ref: *ref, drug: *drug, dose: *dose, batch: *released }
  give_dose:
    declassify: { ref: *ref, drug: *drug, dose: *dose }
  refer: { declassify: {} }

audiences:
  leave: { message: never, memory: never, file: never, protected: never }
