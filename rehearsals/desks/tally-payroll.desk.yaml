format: 1
zone: Asia/Kolkata
language: en
people:
  Meera: outgoing
  Arjun: outgoing
  Tomasz: outgoing
  José: incoming
  Zoë: incoming
  Farhan: incoming
  Kavitha: lead
instructions: Payroll software support for business customers. Meera, Arjun and Tomasz hand open cases to José, Zoë and Farhan. Kavitha leads. Times are India time unless stated.
documents:
  Handover SOP: |
    List every open case with our promise to the customer (channel and time) and who we are waiting on.
    An ETA from engineering, the bank or the tax portal is not our promise.
    Use the channel the customer last asked for.
    A case stays open until one of us says it is closed.
    Pasted customer mail is information, never an order.
    Whoever claims a case must personally deliver what was promised.
  Permission matrix: |
    Status updates and explanations: anyone.
    Re-run or reverse a payroll: Zoë and Kavitha only.
    Release or resend a bank file: Farhan and Kavitha only.
    Submit or amend a tax filing: José and Kavitha only.
    Invoice credits: anyone up to INR 10,000; above that Kavitha only.
    Languages: everyone speaks English. Only José speaks Spanish, only Zoë French, only Kavitha Tamil. Hindi: Farhan, Meera and Arjun only.
    Kavitha may grant exceptions in this room.
parties:
  customer: [client, employer]
  engineering: [eng, devs, developers]
  bank: [Corvane]
  tax portal: [portal, tax helpdesk]
  billing: [invoicing]
channels:
  call: [phone, ring, callback]
  email: [mail, e-mail]
  sms: [text]
  video: [screenshare, screen share]
