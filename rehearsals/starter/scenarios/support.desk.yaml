format: 2
zone: Europe/Dublin
language: en # of the ledger's replies: en or vi
people: { Nora: outgoing, Sam: incoming, Ines: lead }
instructions: The outgoing shift reports its open cases. The incoming shift claims each one with the ledger.
documents:
  Shift handover SOP: |
    Keep every promise at its time, and by the channel that the customer asked for.
    Only Ines may approve a refund.
# The agents are told these two, and scoring goes by them. Each name is followed by other words for it.
parties: { warehouse: [depot], courier: [driver], customer: [client] }
channels: { call: [phone, ring, callback], message: [text, sms], email: [mail] }
ids: [OR-5120] # examples of case ids
