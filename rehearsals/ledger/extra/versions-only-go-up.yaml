format: 1
title: A version may skip ahead but never repeat or go back
date: 2026-12-17
tags: [ledger-suite, R2, versions]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "14:30", from: Quang, say: "SR-1510, the deli's tips are left out of the daily report. With NovaSoft, email at 17:00." }
  - from: Quang
    draft: |
      [BATON v1]
      SR-1510 | promise: email 17:00 | waiting: NovaSoft | owner: ? | source: Quang 14:30
  - { at: "14:36", from: Quang, say: "Make that 16:15, their bookkeeper leaves early." }
  - from: baton
    say: |
      [BATON v1]
      SR-1510 | promise: email 16:15 | waiting: NovaSoft | owner: ? | source: Quang 14:36
    expect: { name: A number cannot be used twice, result: not_newer, due: { SR-1510: "17:00" } }
  - from: baton
    say: |
      [BATON v10]
      SR-1510 | promise: email 16:15 | waiting: NovaSoft | owner: ? | source: Quang 14:36
    expect: { name: Numbers may skip, result: recorded, says: [Recorded handover ticket v10] }
  - from: baton
    say: |
      [BATON v2]
      none
    expect: { name: A late v2 is older than v10, result: not_newer, cases: [SR-1510] }
  - { at: "14:38", from: Mai, say: "@ledger claim SR-1510 v9", expect: { name: A skipped number is an old one, result: old_version } }
  - { from: Mai, say: "@ledger claim SR-1510 v10", expect: { result: claimed } }
  - from: Dung
    say: "@ledger claim SR-1510 v1"
    expect: { name: The version is tested before the holder, result: old_version, holders: { SR-1510: Mai } }
