format: 1
title: A supplier's restock date moves without touching the promise, and then a clinic finds its parcel
date: 2027-08-10
tags: [trades-test, vet-supplies]
desk: ../vet-supplies.desk.yaml
steps:
  - { at: "12:31", from: Aroha, say: "kia ora late crew 🐄 calving has officially gone mental" }
  - { at: "12:33", from: Aroha, say: "SO77412 Piako Vets, 60 bags of calcium on backorder. waiting on Bovetra, they reckon thurs for the restock" }
  - { at: "12:34", from: Aroha, say: "told Piako we'd ring at half 3 today w where it's at" }
  - { at: "12:39", from: Hamish, say: "SO77430 Raglan clinic, box of calving gloves never showed. Waiting on Swiftline to trace it. Said we would email them by close of play today" }
  - { at: "12:41", from: Sione, say: "who left a mince n cheese in the pie warmer since smoko" }
  - { at: "12:42", from: Hamish, say: "Hands off" }
  - { at: "12:47", from: Hamish, say: "SO77438 Te Awamutu, we shorted them 2 calving jacks. Promised we'll ship both tomorrow. They're on the shelf, no hold up" }
  - { at: "12:49", from: Bex, say: "shotgun 77412, I know the nurse there" }
  - { at: "12:50", from: Sione, say: "chuck me the jacks one, i'll sort it" }
  - from: Aroha
    draft: |
      [BATON v1]
      SO77412 | promise: call 15:30 | waiting: Bovetra | owner: Bex | source: Aroha 12:34
      SO77430 | promise: email 2027-08-10 | waiting: Swiftline | owner: ? | source: Hamish 12:39
      SO77438 | promise: ship 2027-08-11 | waiting: - | owner: Sione | source: Hamish 12:47
  - { at: "12:54", from: Sione, say: "@ledger claim SO77438 v1" }
  - { at: "12:58", from: Aroha, say: "Bovetra now saying fri not thurs 🙄 Bex you can break it to them on the call" }
  - { from: Aroha, review: [] }
  - { at: "13:06", from: Hamish, say: "Raglan just found the gloves behind their dog food stand. Trace is off, no email wanted, that one's done and dusted" }
  - { at: "13:07", from: Bex, say: "classic 😂" }
  - { from: Hamish, review: [{ case: SO77430, kind: closed-case }] }
