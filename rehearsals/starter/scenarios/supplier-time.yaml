# yaml-language-server: $schema=scenario.schema.json
format: 2
title: The warehouse's own time is no promise
date: 2027-01-20
desk: support.desk.yaml
steps:
  - { at: "12:50", from: Nora, say: "OR-5244 waiting on Unit 4, they reckon they'll know by 15:00. told the customer we'd email at 17:00" }
  - { at: "13:25", from: Nora, say: "OR-5251 waiting on the customer for a photo of the damage, nothing promised" }
  - from: Nora
    draft: |
      [BATON v1]
      OR-5244 | promise: email 17:00 | waiting: warehouse | owner: ? | source: Nora 12:50
      OR-5251 | promise: - | waiting: customer | owner: ? | source: Nora 13:25
  - { from: Ines, review: [] }
