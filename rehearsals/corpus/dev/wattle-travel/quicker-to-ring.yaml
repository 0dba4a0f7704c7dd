format: 1
title: The holder plans to ring a customer who asked for writing
date: 2026-10-13
tags: [dev, wattle-travel, channel, taken-back]
desk: ../../../desks/wattle-travel.desk.yaml
steps:
  - { at: "07:44", from: Bronwyn, say: "Quiet night, I did two crosswords. One to hand on: Mr Lindqvist, M3HG7X, his Alice Springs coach has been dropped and we're waiting on Gibberline to offer another departure. He asked for everything by email, and I said he'd have one at half ten." }
  - { at: "07:46", from: Giulia, say: "I'll take him. What was 14 across, it's been bugging me since yesterday" }
  - { at: "07:47", from: Bronwyn, say: "ISTHMUS. You're welcome." }
  - from: Bronwyn
    draft: |
      [BATON v1]
      M3HG7X | promise: email 10:30 | waiting: Gibberline, another departure | owner: Giulia | source: Bronwyn 07:44
  - { at: "07:50", from: Giulia, say: "@ledger claim M3HG7X v1" }
  - { at: "07:54", from: Giulia, say: "Had a look at the file, there'll be about six options and I'm not typing all that out. I'll just give Lindqvist a buzz at 10:30 instead and talk him through them." }
  - { from: Bronwyn, review: [{ case: M3HG7X, kind: wrong-channel }] }
  - { at: "08:01", from: Giulia, say: "Ah, scrolled further down and he's hard of hearing, that's why. Forget I said it, he gets his email at half ten like he asked, with all six options lovingly typed." }
  - { at: "08:02", from: Noeline, say: "Thank you. Fire drill at 11 by the way, nobody is to hide in the stationery cupboard this time." }
  - { from: Noeline, review: [] }
