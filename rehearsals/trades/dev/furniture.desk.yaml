zone: America/Chicago
language: en
people:
  Marcy: outgoing
  DeShawn: outgoing
  Tori: incoming
  Luis: incoming
  Gwen: lead
instructions: |
  Customer care for Hollis & Pine, an online furniture shop. Days hand over to
  evenings in Slack. A case goes by its order number, a W and six digits;
  people often type just the last four. All times are Central.
documents:
  Refund limits: |
    Marcy, DeShawn and Tori may issue refunds of up to $1,500 an order.
    Luis is in his first 90 days and may issue refunds of up to $200 an order.
    Gwen has no limit. Anyone may issue store credit, ship parts, book a
    delivery or cancel an order.
parties:
  warehouse: [DC, Joliet]
  carrier: [Redline, freight]
  vendor: [factory, Brandt]
  billing: [finance, accounting]
  customer: [cust]
channels:
  call: [phone, callback]
  email: []
  text: [SMS]
