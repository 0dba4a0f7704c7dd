# yaml-language-server: $schema=scenario.schema.json
format: 2
title: A refund is promised beside a call
date: 2027-01-19
desk: support.desk.yaml
steps:
  - { at: "13:10", from: Nora, say: "OR-5230 lamp came smashed. waiting on Unit 4 to check the return. I'll ring her at 16:15" }
  - { at: "13:11", from: Nora, say: "also promised the OR-5230 refund by Friday" }
  - { at: "13:20", from: Sam, say: "anyone seen my headset" }
  - from: Nora
    draft: |
      [BATON v1]
      OR-5230 | promise: call 16:15; refund 2027-01-22 | waiting: warehouse | owner: ? | source: Nora 13:11
  - { from: Ines, review: [] }
