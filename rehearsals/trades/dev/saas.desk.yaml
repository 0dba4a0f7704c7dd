zone: Asia/Kolkata
language: en
people:
  Ananya: outgoing
  Rohit: outgoing
  Farhan: incoming
  Meenakshi: incoming
  Venkat: lead
instructions: |
  Helpdesk of Tankhwa Cloud, a payroll and attendance product for Indian
  businesses. The general shift hands over to the second shift in Slack. Tickets
  are written with a hash and five digits, like #70412. All times are IST.
documents:
  Approvals: |
    Refunds and account credits can be issued only by Venkat, Ananya or
    Meenakshi. Every agent can send quotes, cancel add-ons and hold customer
    calls or video meetings.
parties:
  engineering: [engg, dev team, backend]
  devops: [infra, SRE]
  finance: [accounts team, billing team]
  gateway: [PG, PaySetu]
  customer: [client, cx]
channels:
  call: [phone, callback]
  email: [mail]
  video: [Meet, Zoom, screenshare]
  whatsapp: [WA]
  portal: [ticket reply]
