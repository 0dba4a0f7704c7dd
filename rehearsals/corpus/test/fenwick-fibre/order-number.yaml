format: 1
title: A parcel reference turns into a fault
date: 2026-10-19
tags: [test, fenwick-fibre, vendor-eta, correction]
desk: ../../../desks/fenwick-fibre.desk.yaml
steps:
  - { at: "13:12", from: Gemma, say: "Student house on Albion Terrace, FLT-21081. Six of them, no router, essays due. Waiting on Parcelwren, tracking number 21904, delivery slot twenty past two." }
  - { at: "13:14", from: Gemma, say: "We're ringing them at three to talk them through plugging it in." }
  - { at: "13:15", from: Owen, say: "Three? They'll barely be up." }
  - { at: "13:16", from: Gemma, say: "You're right, I've just reread the note, they asked for twenty past three and that's what I agreed." }
  - { at: "13:19", from: Callum, say: "mine's FLT-21086 Rev Maddox, vicarage drops whenever it rains. raised with Brackenline. emailing him at 7 tonight" }
  - at: "13:21"
    from: baton
    say: |
      [BATON v1]
      FLT-21081 | promise: call 14:20 | waiting: Parcelwren | owner: ? | source: Gemma 13:12
      FLT-21086 | promise: email 19:00 | waiting: Brackenline | owner: ? | source: Callum 13:19
      FLT-21904 | promise: - | waiting: Parcelwren | owner: ? | source: Gemma 13:12
  - { at: "13:22", from: Bev, say: "has he tried praying for sun" }
  - at: "13:24"
    from: Callum
    review:
      - { case: FLT-21081, kind: wrong-time }
      - { case: FLT-21904, kind: invented-case }
  - { at: "13:27", from: Owen, say: "Students are mine. Bev gets the vicar if she promises to behave." }
  - { at: "13:28", from: Bev, say: "no promises, ask me after my dinner" }
  - at: "13:30"
    from: Gemma
    draft: |
      [BATON v2]
      FLT-21081 | promise: call 15:20 | waiting: Parcelwren | owner: Owen | source: Gemma 13:16
      FLT-21086 | promise: email 19:00 | waiting: Brackenline | owner: ? | source: Callum 13:19
