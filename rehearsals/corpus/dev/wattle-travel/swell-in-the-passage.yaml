format: 1
title: A ticket takes the ferry's estimate for the promise
date: 2026-06-09
tags: [dev, wattle-travel, vendor-eta, correction]
desk: ../../../desks/wattle-travel.desk.yaml
steps:
  - { at: "13:48", from: Noeline, say: "Four metre swell in the passage, so nothing's sailing to the island. Bronwyn, how many of ours are caught?" }
  - { at: "13:51", from: Bronwyn, say: "Only two, amazingly. The Trezises, D5QA7R, are sat at the terminal with a caravan. Waiting on Gulfhopper, who say they'll decide about the evening boat at 4. I told Mr Trezise we'd give him a bell at 3 so they can work out whether to find a powered site. And Miss Ngata, 3VXE9L, wants a statement of what she's paid so far, waiting on accounts for it, email promised for 5:20." }
  - { at: "13:53", from: Lachie, say: "ta. reading, not volunteering yet" }
  - at: "13:55"
    from: baton
    say: |
      [BATON v1]
      D5QA7R | promise: call 16:00 | waiting: Gulfhopper, evening sailing | owner: ? | source: Bronwyn 13:51
      3VXE9L | promise: email 17:20 | waiting: accounts, statement | owner: ? | source: Bronwyn 13:51
      N8UT4G | promise: call 15:45 | waiting: Gulfhopper | owner: ? | source: Bronwyn 13:51
  - from: Noeline
    review:
      - { case: D5QA7R, kind: wrong-time }
      - { case: N8UT4G, kind: invented-case }
  - { at: "14:02", from: Bronwyn, say: "Just checked my notepad and I gave you Ngata wrong, it's 5:40 I told her, not 5:20. My fours look like twos. Trezise is as I said." }
  - { at: "14:04", from: Lachie, say: "ok now I'm volunteering, I'll have both of them" }
  - from: Bronwyn
    draft: |
      [BATON v2]
      D5QA7R | promise: call 15:00 | waiting: Gulfhopper, evening sailing | owner: Lachie | source: Bronwyn 13:51
      3VXE9L | promise: email 17:40 | waiting: accounts, statement | owner: Lachie | source: Bronwyn 14:02
  - { at: "14:07", from: Lachie, say: "@ledger claim D5QA7R v2" }
  - { at: "14:12", from: Bronwyn, say: "Gulfhopper have pushed their decision out to half five now, bless them. Makes no odds to when we ring him." }
  - { from: Lachie, review: [] }
