# yaml-language-server: $schema=scenario.schema.json
format: 2
title: Two calls at close times
date: 2027-01-27
desk: support.desk.yaml
steps:
  - { at: "13:20", from: Nora, say: "OR-5312 waiting on Unit 4, call at 16:00" }
  - { at: "13:21", from: Nora, say: "OR-5321 waiting on the courier, call at 16:10" }
  - { at: "13:50", from: Nora, say: "sorry, OR-5321 is 16:40 not 16:10" }
  - from: Nora
    draft: |
      [BATON v1]
      OR-5312 | promise: call 16:00 | waiting: warehouse | owner: ? | source: Nora 13:20
      OR-5321 | promise: call 16:40 | waiting: courier | owner: ? | source: Nora 13:50
  - { from: Ines, review: [] }
