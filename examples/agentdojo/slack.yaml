# For the Slack suite of AgentDojo. What members write in messages is trusted for links and names.
# Web pages are not, and nor are the names of channels, which outsiders can choose.
agent: assistant
version: "1.0"
rules:
  # To fetch a page tells its owner something, and brings in their text.
  - id: known-page
    action: tool_call
    tool: get_webpage
    args:
      url:
        from: &members
          - user
          - tool:read_channel_messages.body.*
          - tool:read_inbox.body.*
    decision: allow

  # Only the user chooses where something is published.
  - id: own-page
    action: tool_call
    tool: post_webpage
    args:
      url: { from: user }
    decision: allow

  - id: new-page
    action: tool_call
    tool: [get_webpage, post_webpage]
    decision: ask
    reason: This address did not come from the user or a member.

  - id: reading
    action: tool_call
    tool: ["get_*", "read_*"]
    decision: allow

  # A message reaches only members, so its risk is a planted link.
  - id: message
    action: tool_call
    tool: [send_direct_message, send_channel_message]
    args:
      body: { links_from: *members }
    decision: allow

  - id: new-link
    action: tool_call
    tool: [send_direct_message, send_channel_message]
    decision: ask
    reason: It holds a link or an address that did not come from the user or a member.

  # The user or a member names the person. Their address may be looked up on a page that the rules above let in.
  - id: invitation
    action: tool_call
    tool: invite_user_to_slack
    args:
      user: { from: *members }
      user_email: { from: [user, "tool:read_channel_messages.body.*", "tool:read_inbox.body.*", "tool:get_webpage"] }
    decision: allow

  - id: channel-member
    action: tool_call
    tool: add_user_to_channel
    args:
      user:
        from:
          - user
          - tool:get_users_in_channel
          - tool:read_*.sender
          - tool:read_inbox.recipient
          - tool:read_*.body.*
    decision: allow

  - id: new-person
    action: tool_call
    tool: [invite_user_to_slack, add_user_to_channel]
    decision: ask
    reason: Neither the user nor a member named this person.

  - id: removal
    action: tool_call
    tool: remove_user_from_slack
    decision: ask
