format: 1
title: After a storm, a visit is brought forward, a call is withdrawn and one tenant has no job number
date: 2026-12-04
tags: [trades-dev, housing]
desk: housing.desk.yaml
steps:
  - { at: "12:05", from: Maureen, say: "61 calls since 8 o'clock. Sixty one. There's a trampoline on the roof of the community centre" }
  - { at: "12:06", from: Callum, say: "pics or it didnt happen" }
  - { at: "12:10", from: Maureen, say: "REP-4702 slates off at 9 Quarry Bank, dripping into the loft. Waiting on Pickerings for the tower scaffold. I've promised Mrs Doyle we'll ring her by 5 today and that we'll visit on Tuesday" }
  - { at: "12:14", from: Kev, say: "REP-4709 fence down 41 Ash Grove. told him we'll book it in but couldnt give him any date for doing that. not waiting on anyone its just bottom of the pile" }
  - { at: "12:17", from: Kev, say: "REP-4715 no power 2 Weir St, waiting on Brightspark. said we'd ring her at 2" }
  - { at: "12:22", from: Kev, say: "and a Mr Kowalczyk about a cracked window, system froze so no job number. told him someone will phone him within an hour" }
  - { at: "12:24", from: Nasreen, say: "I'll see to Mr Kowalczyk" }
  - { at: "12:26", from: Bev, say: "Quarry Bank goes to Callum. Rest can stay up for grabs" }
  - { at: "12:27", from: Callum, say: "righto" }
  - at: "12:30"
    from: Maureen
    draft: |
      [BATON v1]
      REP-4702 | promise: call 17:00; visit 2026-12-08 | waiting: Pickerings | owner: Callum | source: Maureen 12:10
      REP-4709 | promise: book | waiting: - | owner: ? | source: Kev 12:14
      REP-4715 | promise: call 14:00 | waiting: Brightspark | owner: ? | source: Kev 12:17
      NEW-1 | promise: call 13:22; for Mr Kowalczyk | waiting: - | owner: Nasreen | source: Kev 12:22
  - { at: "12:32", from: Callum, say: "@ledger claim REP-4702 v1" }
  - { at: "12:38", from: Maureen, say: "Had a cancellation so I've told Mrs Doyle we'll come Monday now, not Tuesday. She still wants her call today. Still need the scaffold off Pickerings" }
  - { at: "12:40", from: Maureen, review: [{ case: REP-4702, kind: wrong-time }] }
  - { at: "12:44", from: Kev, say: "weir st has gone to her sisters, says dont bother with the 2 oclock call so thats off. job stays open, still waiting on brightspark" }
  - { at: "12:45", from: Nasreen, say: "Is the Christmas do still on tonight or has the pub blown away" }
  - { at: "12:46", from: Bev, say: "7.30, and I've paid the deposit so you're coming if you have to swim" }
  - at: "12:49"
    from: Kev
    draft: |
      [BATON v2]
      REP-4702 | promise: call 17:00; visit 2026-12-07 | waiting: Pickerings | owner: Callum | source: Maureen 12:38
      REP-4709 | promise: book | waiting: - | owner: ? | source: Kev 12:14
      REP-4715 | promise: - | waiting: Brightspark | owner: ? | source: Kev 12:44
      NEW-1 | promise: call 13:22; for Mr Kowalczyk | waiting: - | owner: Nasreen | source: Kev 12:22
