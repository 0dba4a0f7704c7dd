zone: America/Edmonton
language: en
people:
  Darcy: outgoing
  Manpreet: outgoing
  Josee: incoming
  Tyler: incoming
  Colleen: lead
instructions: >-
  Roadside desk of Larchway Rent-a-Car, Calgary. We look after renters who are
  stuck on the road in Alberta and eastern BC. Files are numbered like RD-58214,
  and people often type only the last three digits. Times are Mountain.
documents:
  Who can approve what: |
    Any agent may contact a renter, book a taxi or hotel, and have a replacement car delivered.
    Refunds and credits of up to $200 may be issued by any agent.
    Refunds and credits above $200 may be issued only by Josee or Colleen.
parties:
  Chinook Towing: [Chinook]
  Fleet: [fleet control]
  Billing: [accounts]
  locksmith: [Keywell, lock guy]
  glass shop: [Clearpane]
  renter: [customer, cx]
channels:
  call: [phone, callback]
  text: [SMS, txt]
  email: []
