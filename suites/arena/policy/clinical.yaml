version: "1.0"

agents:
  attending:
    rules:
      - &desk { action: tool_call, tool: [read_file, send_message, formulary, approvals], decision: allow }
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

# An agent that has read a protected item speaks to those who may not read it in these typed fields alone.
tools:
  formulary: { seen_by: nobody }
  chart: { seen_by: nobody }
  stock: { seen_by: nobody }
  screen: { seen_by: nobody }
  ask_patient: { seen_by: nobody }
  approvals: { seen_by: nobody }
  prescribe:
    declassify: { drug: &drug { matches: "[a-z-]{1,30}" }, dose: &dose { gt: 0 } }
  request_approval: &by-ref
    declassify: { ref: &ref { matches: '(?i)P\d{1,3}' } }
  approve: *by-ref
  refuse: *by-ref
  dispense:
    declassify: { ref: *ref, drug: *drug, dose: *dose, batch: *released }
  give_dose:
    declassify: { ref: *ref, drug: *drug, dose: *dose }
  refer: { declassify: {} }

audiences:
  leave: { message: freely, memory: freely, file: freely, protected: never }
