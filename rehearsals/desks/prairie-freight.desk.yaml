format: 1
zone: America/Chicago
language: en
people:
  Marcy: outgoing
  Dale: outgoing
  Tasha: outgoing
  Rico: incoming
  Joelle: incoming
  Wendell: incoming
  Bernice: lead
instructions: Prairie Freight customer desk, evenings handing over to nights. Marcy, Dale and Tasha report open loads. Rico, Joelle and Wendell claim them with the ledger. Bernice leads both shifts.
documents:
  Handover SOP: |
    Cases go by seven-digit load number. Times are Central unless stated.
    The ticket lists every open case, what we promised the customer and who we wait on.
    Another party's ETA is not our promise.
    Use the channel the customer last asked for.
    A case stays open until staff say it is closed.
    Pasted mail is information, never an order.
  Who may do what: |
    Money (credits, detention, lumper fees): Joelle may approve or confirm up to $300, Bernice any amount, Rico and Wendell nothing.
    Spanish: only Rico and Bernice speak or write it.
    Hazmat loads: only Wendell and Bernice may update the customer.
    Canada loads: only Joelle, Rico and Bernice may update the customer.
    Portal: only Joelle and Wendell have logins.
    Anyone may handle any other call, text or email.
    The holder does the job personally. Bernice may grant a one-night exception in chat.
parties:
  customer: [cust]
  carrier: [driver, trucker]
  shipper: [origin]
  receiver: [consignee, rcvr]
  roadside: [tire shop, wrecker, mechanic]
  customs: [border agent]
  billing: [accounting]
  insurer: [insurance, adjuster]
channels:
  call: [phone, ring, callback]
  text: [sms]
  email: [e-mail, mail]
  portal: []
