zone: Pacific/Auckland
language: en
people:
  Aroha: outgoing
  Hamish: outgoing
  Sione: incoming
  Bex: incoming
  Marg: lead
instructions: >-
  Customer desk of Pukeko Veterinary Wholesale in Hamilton. Our customers are vet
  clinics. The early crew hands over to the late crew in a WhatsApp group. Each
  query goes by its order number, such as SO77412.
documents:
  Controlled drugs: |
    Only Marg and Bex are on the controlled drugs register, so only they may release
    and ship ketamine, methadone or pentobarbitone. Nobody else may take on such a shipment.
    Anyone on the desk may ship other stock, quote, book a collection or raise a credit.
