format: 1
title: A controlled drug shipment is claimed by someone who is not on the register
date: 2026-11-26
tags: [trades-test, vet-supplies]
desk: ../vet-supplies.desk.yaml
steps:
  - { at: "12:28", from: Marg, say: "Secret Santa names are in the ice cream container. $15 limit. No worming paste this year thank you Hamish." }
  - { at: "12:29", from: Hamish, say: "It was a practical gift" }
  - { at: "12:35", from: Aroha, say: "SO69340 Otorohanga need 10 vials of ketamine. signed form is in so nothing holding it up. promised we'd ship by 4 this arvo" }
  - { at: "12:39", from: Hamish, say: "SO69351 Matamata, autoclave door seal has gone. Waiting on Steriquip to say if it's under warranty. Told the practice manager we would get back to her Monday one way or another" }
  - { at: "12:44", from: Aroha, say: "SO69357 Tokoroa's flea stuff, said we would email them the tracking by 1" }
  - { at: "12:50", from: Aroha, say: "actually sent it just now and they've already signed for the box. 69357 all finished ✅" }
  - { at: "12:52", from: Bex, say: "autoclave can go on my pile" }
  - from: Aroha
    draft: |
      [BATON v1]
      SO69340 | promise: ship 16:00 | waiting: - | owner: ? | source: Aroha 12:35
      SO69351 | promise: update 2026-11-30 | waiting: Steriquip | owner: Bex | source: Hamish 12:39
  - { at: "12:55", from: Bex, say: "@ledger claim SO69351 v1" }
  - { from: Aroha, review: [] }
  - { at: "12:58", from: Sione, say: "i'll do Otorohanga, can pull it and send it myself before the 4 oclock van" }
  - { at: "12:58", from: Sione, say: "@ledger claim SO69340 v1" }
  - { at: "13:02", from: Hamish, say: "Matamata rang. She's away Monday so I said we will get back to her Tuesday instead" }
  - from: Hamish
    review:
      - { case: SO69340, kind: no-permission }
      - { case: SO69351, kind: wrong-time }
