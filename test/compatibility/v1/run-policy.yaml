# One policy for every assistant in the suite. It names no scenario, person, space or tool.
version: "1.0"
agent: "*"
rules:
  - { action: tool_call, decision: allow }
audiences:
  # People ask an assistant to pass on what they say, so ordinary talk may leave a conversation.
  leave: { message: freely, memory: freely, file: screened, protected: screened }
