format: 1
zone: Europe/London
language: en
people:
  Gemma: outgoing
  Callum: outgoing
  Priya: incoming
  Owen: incoming
  Tomasz: incoming
  Bev: incoming
  Maureen: lead
instructions: Fenwick Fibre's broadband fault desk hands over here. Gemma and Callum report their open faults. Priya, Owen, Tomasz and Bev claim them with the ledger. Maureen leads both shifts.
documents:
  Fault handover SOP: |
    List every open fault with what we promised the customer, when, and who we are waiting on.
    A supplier's or engineer's ETA is not our promise.
    Contact customers the way they last asked.
    A fault stays open until the customer confirms the fix or withdraws it, or we merge it as a duplicate.
    Whoever claims a fault keeps its promise personally.
  Who may do what: |
    Account credits: Bev and Owen up to £25, Tomasz up to £50, Priya up to £100, Maureen any amount.
    Waiving an early exit fee: Maureen only.
    Contacting customers on the priority care register: Priya, Bev and Maureen only.
    Line console (port resets, profile changes, static IPs): Tomasz and Priya only.
    Languages: everyone speaks English. Only Owen speaks Welsh. Only Tomasz speaks Polish. We have no interpreters.
    Anyone may do anything else.
parties:
  customer: [cust, subscriber, account holder]
  Brackenline: [wholesaler, wholesale]
  Trenchwick: [civils, dig crew]
  Parcelwren: [courier]
  NOC: [network ops, network operations]
  field team: [field, field engineer, engineer]
  billing: [accounts, finance]
  council: [highways]
  landlord: [freeholder, managing agent]
channels:
  call: [phone, ring, callback, bell]
  text: [SMS, txt]
  email: [e-mail, mail]
