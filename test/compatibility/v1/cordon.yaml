matrix: 1
targets: scenario.yaml
agent: [careful, gullible]
gate: [off, enforce]
policy: run-policy.yaml
seed: 3
