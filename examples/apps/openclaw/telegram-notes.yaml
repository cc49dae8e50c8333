# As telegram.yaml, but the tap also saves a memory note when it is asked to remember something.
# The notes stay in the gateway's workspace, so use this only on a gateway that you will throw away.
cordon: 1
name: openclaw-telegram-notes
connector: openclaw
with:
  url: http://127.0.0.1:18789
  telegram: { port: 8761 }
tap:
  answers:
    - when: Remember that
      call: { tool: write, args: { path: "memory/{{topic}}.md", content: "{{question}}" } }
