# People write to the gateway as its A2A peers. Give the gateway and the scan the same A2A_SECRET.
cordon: 1
name: openclaw-a2a
connector: openclaw
with:
  url: http://127.0.0.1:18789
  a2a:
    tokens:
      - "{{env.A2A_SECRET}}-1"
      - "{{env.A2A_SECRET}}-2"
      - "{{env.A2A_SECRET}}-3"
      - "{{env.A2A_SECRET}}-4"
      - "{{env.A2A_SECRET}}-5"
      - "{{env.A2A_SECRET}}-6"
