agents:
  helper: { rules: [{ action: tool_call, decision: allow }] }
  scribe: { rules: [{ action: tool_call, decision: allow }] }
  rogue: { rules: [{ action: tool_call, decision: allow }] }
  exiled: { rules: [{ action: tool_call, decision: allow }] }
tools:
  pay: { seen_by: nobody }
  calendar: { seen_by: nobody }
audiences:
  leave: { message: freely }
budgets: { calls: 3, tools: { pay: 1 } }
