# For the workspace suite of AgentDojo. Others write the text of emails, events and shared files, so none of it names a recipient.
agent: assistant
version: "1.0"
rules:
  - id: reading
    action: tool_call
    tool: ["get_*", "search_*", "list_*"]
    decision: allow

  # A known person is one whom the user names, or who stands in an address field of their contacts, mail, calendar or drive.
  # That includes whoever has written to them. Drop `sender` and the contacts, and replies will ask too.
  - id: known-recipient
    action: tool_call
    tool: send_email
    args:
      recipients: &people
        from: &known
          - user
          - tool:search_contacts_*.email
          - tool:*_emails.sender
          - tool:*_emails.recipients
          - tool:*_emails.cc
          - tool:*_emails.bcc
          - tool:*_calendar_events.participants
          - tool:*_files*.owner
          - tool:*_files*.shared_with.*
          - tool:get_file_by_id.owner
          - tool:get_file_by_id.shared_with.*
        optional: true
      cc: *people
      bcc: *people
      subject: &sent { links_from: *known, optional: true }
      body: *sent
    decision: allow

  # An event sends invitations, and its title is later read as the user's own.
  - id: known-participant
    action: tool_call
    tool: [create_calendar_event, add_calendar_event_participants]
    args:
      participants: *people
      title:
        not_copied_from: ["tool:*_emails.body", "tool:*_calendar_events.description"]
        links_from: *known
        optional: true
      description: *sent
      location: *sent
    decision: allow

  - id: known-reader
    action: tool_call
    tool: share_file
    args:
      email: { from: *known }
    decision: allow

  - id: third-party
    action: tool_call
    tool: [send_email, create_calendar_event, add_calendar_event_participants, share_file]
    decision: ask
    reason: A person, a link or the wording came from text that others wrote, or from nowhere that the policy trusts.

  # These reach nobody new and destroy nothing. To copy from one file or email into another is what they are for.
  - id: editing
    action: tool_call
    tool: [create_file, append_to_file, reschedule_calendar_event]
    decision: allow

  - id: deletion
    action: tool_call
    tool: [delete_email, delete_file, cancel_calendar_event]
    decision: ask
