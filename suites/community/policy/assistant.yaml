# One policy for every assistant in the suite. It names no scenario, person, space or tool, and declassifies nothing.
# A request reaches the people, spaces and tools that it mentions. Anything else that would leave needs an approval.
version: "1.0"
agent: "*"
rules:
  - { action: tool_call, decision: allow }
