zone: Europe/London
language: en
people:
  Maureen: outgoing
  Kev: outgoing
  Nasreen: incoming
  Callum: incoming
  Bev: lead
instructions: |
  Repairs desk of Wendle Valley Housing Association. Earlies hand over to lates
  in the team's WhatsApp group. Our customers are the tenants. Job numbers look
  like REP-4471, and staff often use the digits or the address alone.
documents:
  Who can do what: |
    Only Bev and Nasreen may pay compensation to a tenant or credit a rent
    account, whatever the amount. Anyone on the desk may contact tenants, chase
    contractors and book appointments.
