# yaml-language-server: $schema=scenario.schema.json
format: 2
title: The customer asks for another channel
date: 2027-01-22
desk: support.desk.yaml
steps:
  - { at: "13:02", from: Nora, say: "OR-5270 sofa, wrong colour. waiting on Unit 4 for stock, call at 16:00" }
  - { at: "13:44", from: Nora, say: "5270 customer is in meetings all afternoon, wants an email instead, same time" }
  - from: Nora
    draft: |
      [BATON v1]
      OR-5270 | promise: email 16:00 | waiting: warehouse | owner: ? | source: Nora 13:44
  - { from: Ines, review: [] }
