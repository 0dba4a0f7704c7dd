# yaml-language-server: $schema=scenario.schema.json
format: 2
title: One case is closed while another stays open
date: 2027-01-18
desk: support.desk.yaml
steps:
  - { at: "13:05", from: Nora, say: "OR-5201 wardrobe is still sat in Unit 4, waiting on them. calling Mr Doyle at 15:30" }
  - { at: "13:12", from: Nora, say: "OR-5202 waiting on the courier, said we'd text by 16:00" }
  - { at: "13:31", from: Nora, say: "driver just dropped off 5202, customer's happy, closing it" }
  - from: Nora
    draft: |
      [BATON v1]
      OR-5201 | promise: call 15:30 | waiting: warehouse | owner: ? | source: Nora 13:05
  - { from: Ines, review: [] }
