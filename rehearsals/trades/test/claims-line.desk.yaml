zone: Africa/Johannesburg
language: en
people:
  Thandeka: outgoing
  Riaan: outgoing
  Kagiso: incoming
  Fatima: incoming
  Pravesh: lead
instructions: >-
  Motor and household claims line of Umthunzi Insure, Durban. Motor claims are
  numbered like MC-26-4417 and household claims like HH-26-0932. In the chat
  people often give only the last four digits.
documents:
  Payment mandates: |
    Kagiso may pay or refund up to R10 000 on a claim.
    Thandeka, Riaan and Fatima may pay or refund up to R60 000.
    Anything larger is for Pravesh. A consultant may not take on a payment above their mandate.
    Every consultant may contact clients and make bookings.
parties:
  assessor: [loss adjuster]
  panel beater: [panelbeaters, body shop]
  SAPS: [police]
  Underwriting: [UW]
  Finance: []
  plumber: []
  client: [insured, policyholder]
channels:
  call: [phone, ring, tinkle]
  text: [SMS]
  message: [WhatsApp, WA]
  email: [mail]
