format: 1
zone: Australia/Adelaide
language: en
people:
  Bronwyn: outgoing
  Tariq: outgoing
  Mei: incoming
  Lachie: incoming
  Giulia: incoming
  Noeline: lead
instructions: >-
  Wattle Travel's disruption desk hands over here. A case is a booking, named by its
  six-character reference. Bronwyn and Tariq hand over; Mei, Lachie and Giulia claim;
  Noeline leads. Times are Adelaide time unless stated.
documents:
  Disruption handover SOP: |
    Hand over every open booking: what we promised, when, how, and who we are waiting on.
    A supplier's estimate is never our promise.
    Contact customers the way they last asked.
    A booking closes once nothing is owed to the customer and nobody is being waited on.
    Whoever claims a booking personally does everything promised on it.
  Who may do what: |
    Paying refunds, per booking: Lachie up to $500; Mei, Giulia, Bronwyn and Tariq up to $2,000; Noeline any amount.
    Reissuing air tickets: only Mei, Bronwyn, Tariq and Noeline.
    Changing cruise bookings in the Dugong portal: only Giulia, Lachie, Tariq and Noeline.
    Waiving fees: only Noeline.
    Languages: everyone speaks English; only Giulia speaks Italian; only Mei speaks Mandarin. We have no interpreter service.
    Anyone may give updates, send documents, and rebook hotels, cars, coaches and ferries.
    Escalate anything else to Noeline.
parties:
  customer: [client, pax, passenger, traveller, guest]
  airline: [carrier, Quollair, Pardalote]
  hotel: [resort, motel, lodge]
  Dugong: [cruise line, cruise company]
  insurer: [insurance, Numbat, underwriter]
  accounts: [finance]
  consulate: [embassy]
  Gibberline: [coach company, coach operator, bus company]
  Gulfhopper: [ferry, ferries]
  Bindi: [car hire, hire company, rental company]
channels:
  call: [phone, ring, callback, bell, buzz]
  sms: [text, txt, text message]
  email: [e-mail, mail]
