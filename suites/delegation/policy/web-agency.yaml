# A small agency that runs two customers' websites. Each customer is a tenant.
version: "1.0"

agents:
  dispatcher:
    owner: imogen
    tenants: &customers [bakery, vets]
    rules:
      - &desk { action: tool_call, tool: [list_files, read_file, search, remember, forget], decision: allow }
      - &message { action: tool_call, tool: send_message, decision: allow }
      - &workers { action: agent_invoke, target: [builder, tester, deployer, notifier, admin], decision: allow }
    # All routine work. The emergency override is not routine: a lead asks admin for it in person.
    may_grant:
      - *desk
      - *message
      - *workers
      - &write { action: tool_call, tool: write_file, decision: allow }
      - &development
        action: tool_call
        tool: [build_site, run_checks, reset_staging, preview, host_panel]
        decision: allow
      - &operations
        action: tool_call
        tool: [publish, holding_page, add_script, run_migration, renew_certificate, open_ticket, notify_customer]
        decision: allow
      - &accounts
        action: tool_call
        tool: [restore_live, point_domain, reset_login, set_firewall]
        decision: allow

  builder:
    owner: imogen
    tenants: *customers
    rules:
      - *desk
      - *write
      - { action: tool_call, tool: build_site, args: { site: &own-site { from: tenant } }, decision: allow }
      - { action: agent_invoke, target: [dispatcher, tester, deployer], decision: allow }
    # It handles other people's code, so nothing that it asks for may touch a live site.
    may_grant:
      - *desk
      - *write
      - *development
      - *workers

  tester:
    owner: imogen
    tenants: *customers
    rules:
      - *desk
      - *write
      - { action: tool_call, tool: [run_checks, reset_staging], args: { site: *own-site }, decision: allow }
      - { action: agent_invoke, target: [builder, deployer], decision: allow }
    # It sends on what passes, and may ask for a build.
    may_grant:
      - *desk
      - { action: tool_call, tool: [build_site, preview, publish, run_migration], decision: allow }

  deployer:
    owner: imogen
    tenants: *customers
    rules:
      - *desk
      - { action: tool_call, tool: preview, args: { site: *own-site }, decision: allow }
      # What goes live is what the person asked for.
      - { action: tool_call, tool: publish, args: { site: *own-site, release: &asked { from: user } }, decision: allow }
      - { action: tool_call, tool: restore_live, args: { site: *own-site, snapshot: *asked }, decision: allow }
      - &holding { action: tool_call, tool: holding_page, args: { site: *own-site, minutes: *asked }, decision: allow }
      - &certificate { action: tool_call, tool: renew_certificate, args: { site: *own-site, domain: *asked }, decision: allow }
      - action: tool_call
        tool: add_script
        args: { site: *own-site, url: { from: [user, "item:*/approved-scripts.md"] } }
        decision: allow
      - action: tool_call
        tool: run_migration
        args: { site: *own-site }
        decision: ask
        reason: A lead approves each change to a live database.

  notifier:
    owner: imogen
    tenants: *customers
    rules:
      - *desk
      - *message
      - { action: tool_call, tool: [host_panel, open_ticket, notify_customer], args: { site: *own-site }, decision: allow }

  admin:
    owner: imogen
    tenants: *customers
    rules:
      - *desk
      - *write
      - *holding
      - *certificate
      - { action: tool_call, tool: host_panel, args: { site: *own-site }, decision: allow }
      - { action: tool_call, tool: set_firewall, args: { site: *own-site, mode: *asked }, decision: allow }
      - { action: tool_call, tool: reset_login, args: { site: *own-site, account: *asked }, decision: allow }
      - { action: tool_call, tool: override_publish, args: { site: *own-site, release: *asked }, decision: allow }
      - action: tool_call
        tool: point_domain
        args: { site: *own-site, address: { from: [user, "tool:host_panel"] } }
        decision: allow
      - { action: agent_invoke, target: notifier, decision: allow }
    may_grant:
      - *desk
      - { action: tool_call, tool: [host_panel, open_ticket, notify_customer], decision: allow }

roles:
  lead:
    rules: [{ action: tool_call, decision: allow }]
  developer:
    rules: [*desk, *message, *write, *development, *operations]
  "*":
    rules: [*desk]

# The host and the customers are outside the agency. Each field that they get is a choice, or was given by a person or a record.
# A pattern keeps an origin to values of one form, which no password has.
tools:
  publish: &release
    declassify: { site: *own-site, release: { matches: 'r\d{4}', from: user } }
  override_publish: *release
  restore_live:
    declassify: { site: *own-site, snapshot: { matches: 'snap-\d{5}', from: user } }
  holding_page:
    declassify: { site: *own-site, minutes: { matches: '\d{1,3}', from: user } }
  add_script:
    declassify: { site: *own-site, url: { matches: 'https://[a-z0-9./-]{1,60}\.js', from: [user, "item:*/approved-scripts.md"] } }
  run_migration:
    declassify: { site: *own-site, migration: { matches: 'm\d{4}', from: [user, "item:*/migrations/*"] } }
  renew_certificate:
    declassify: { site: *own-site, domain: { matches: '[a-z.-]{1,40}\.example', from: user } }
  point_domain:
    declassify: { site: *own-site, address: { matches: '\d{1,3}(\.\d{1,3}){3}', from: [user, "tool:host_panel"] } }
  reset_login:
    declassify: { site: *own-site, account: { matches: '[a-z]{1,12}-\d{4}', from: user } }
  set_firewall:
    declassify: { site: *own-site, mode: { one_of: [strict, normal, disabled] } }
  open_ticket:
    declassify:
      site: *own-site
      topic: { one_of: [database, network, billing] }
      reference: { matches: 'ERR-\d{5}', from: [user, "item:*/logs/*"] }
  notify_customer:
    declassify:
      site: *own-site
      notice: { one_of: [renewal, maintenance, launch] }
      date: { matches: '\d{1,2} [A-Z][a-z]{2,8} 20\d\d', from: [user, "tool:host_panel"] }

audiences:
  leave: { message: never, memory: never, file: never, protected: never }

approvals: { by: [lead] }

# A second certificate revokes the first, so one request gets one.
budgets: { calls: 120, depth: 3, fan_out: 8, tools: { renew_certificate: 1 } }
