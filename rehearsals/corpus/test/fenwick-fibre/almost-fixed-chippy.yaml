format: 1
title: A fault that is nearly fixed falls off the ticket
date: 2026-12-15
tags: [test, fenwick-fibre, closure, hypothetical, by-customer]
desk: ../../../desks/fenwick-fibre.desk.yaml
steps:
  - { at: "13:33", from: Owen, say: "Secret Santa's a tenner limit, yes? Asking for a friend who's overspent." }
  - { at: "13:35", from: Callum, say: "yes. FLT-21902 the Plaice Above chippy, online orders down, engineer's on site and we're waiting for him to finish. ring them at half four before they open" }
  - { at: "13:37", from: Callum, say: "FLT-21917 Ms Verity, moved house and the service didn't. billing have to transfer the account. email by ten tomorrow morning" }
  - at: "13:38"
    from: Callum
    draft: |
      [BATON v1]
      FLT-21902 | promise: call 16:30 | waiting: field team | owner: ? | source: Callum 13:35
      FLT-21917 | promise: email 2026-12-16 10:00 | waiting: billing | owner: ? | source: Callum 13:37
  - { at: "13:44", from: Callum, say: "chippy's all but done, one splice to go. they haven't tested anything yet" }
  - { at: "13:45", from: Gemma, say: "If the flat above them turns out to be off too I'd raise a new fault, but nobody's reported anything." }
  - at: "13:46"
    from: baton
    say: |
      [BATON v2]
      FLT-21917 | promise: email 2026-12-16 10:00 | waiting: billing | owner: ? | source: Callum 13:37
      FLT-21925 | promise: - | waiting: field team | owner: ? | source: Gemma 13:45
  - at: "13:48"
    from: Maureen
    review:
      - { case: FLT-21902, kind: missing-case }
      - { case: FLT-21925, kind: invented-case }
  - { at: "13:50", from: Owen, say: "Where's the chip shop gone? That's one I'm taking. Engineer's still splicing, I just checked." }
  - at: "13:51"
    from: Owen
    draft: |
      [BATON v3]
      FLT-21902 | promise: call 16:30 | waiting: field team | owner: Owen | source: Callum 13:35
      FLT-21917 | promise: email 2026-12-16 10:00 | waiting: billing | owner: ? | source: Callum 13:37
  - { at: "13:52", from: Owen, say: "@ledger claim FLT-21902 v3" }
  - { at: "13:54", from: Maureen, review: [] }
