format: 1
zone: Asia/Ho_Chi_Minh
language: en
people:
  Ha: outgoing
  Quang: outgoing
  Dung: incoming
  Mai: incoming
  Lan: lead
instructions: >-
  Shift handover room of Lotus Support, the help desk for a shop checkout and invoicing service.
  Ha and Quang hand over, Dung and Mai take over, and Lan leads the desk.
  @baton drafts the ticket, @checker reviews it, and @ledger records tickets and claims.
documents:
  Shift handover SOP: { file: lotus-support.sop.md }
  Escalation matrix: { file: lotus-support.escalation.md }
parties:
  customer: [client]
  L2: [second line, level 2]
  NovaSoft: [vendor]
  billing: [accounts]
channels:
  call: [phone, ring, callback, call back]
  message: [text, chat, SMS]
  email: [e-mail, mail]
