format: 1
title: Fog holds two families on the ground
date: 2026-07-14
tags: [dev, wattle-travel, vendor-eta, channel, closure]
desk: ../../../desks/wattle-travel.desk.yaml
steps:
  - { at: "06:38", from: Bronwyn, say: "Morning all. Can't see the other side of the street, so you can guess what the airport's like. Two left over from my night and they're both fog." }
  - { at: "06:40", from: Bronwyn, say: "QX7K2M is the Hallorans, four of them to Cairns, flight scrubbed. Waiting on Quollair to find seats and I told Mrs Halloran we'd ring at 8:15. B4TR9D is Mr Oyelaran, who'll miss his first night in Hobart. I've asked the hotel to slide his stay by a day, no answer yet, and he's getting an email from us at 9." }
  - { at: "06:43", from: Mei, say: "Seen, thanks. Still on the tram, it's crawling" }
  - from: Bronwyn
    draft: |
      [BATON v1]
      QX7K2M | promise: call 08:15 | waiting: airline, seats to Cairns | owner: ? | source: Bronwyn 06:40
      B4TR9D | promise: email 09:00 | waiting: hotel, moving the stay | owner: ? | source: Bronwyn 06:40
  - { at: "06:52", from: Bronwyn, say: "Quollair now reckon they won't have the seat list before 8:45. I haven't changed anything with the Hallorans, she wants to hear from us when we said even if it's just to say we're still on it." }
  - { at: "06:55", from: Mei, say: "@ledger claim QX7K2M v1" }
  - { from: Bronwyn, review: [] }
  - { at: "07:06", from: Bronwyn, say: "Two bits before I go. Mrs Halloran has finally got the baby down in the lounge and begs us not to make her phone go off, so a text please, time's the same. And the Hobart people said yes, I've sent Oyelaran his new dates, he's written back 'perfect, that's all I needed'. Nothing left on his." }
  - { at: "07:07", from: Lachie, say: "a sleeping baby in an airport is sacred" }
  - from: Mei
    review:
      - { case: QX7K2M, kind: wrong-channel }
      - { case: B4TR9D, kind: closed-case }
