format: 1
title: After an outage one ticket is merged away, another reopens, and a credit is claimed by an agent who may issue it
date: 2026-12-09
tags: [trades-dev, saas]
desk: saas.desk.yaml
steps:
  - { at: "17:15", from: Venkat, say: "Team, good work on the morning outage. Biryani from my side on Friday." }
  - { at: "17:16", from: Farhan, say: "Screenshot taken sir :smile:" }
  - { at: "17:19", from: Ananya, say: "#73560 Marwah Exports is asking for RCA. Waiting for SRE to write it up, they are saying Friday. My commitment to the client is mail by Monday 14th" }
  - { at: "17:21", from: Ananya, say: "#73566 is also Marwah, same thing raised by their CFO. Merged into 73560 and closed as duplicate" }
  - { at: "17:24", from: Rohit, say: "#73571 Tulsi Hospitals, 3 hrs of punches got delayed. Promised them one week's credit on the account, no date given. Also promised a callback tomorrow 10:30 am. No dependency on any team" }
  - { at: "17:26", from: Rohit, say: "#73548 Coastal Marine report export, working now, closed" }
  - { at: "17:28", from: Meenakshi, say: "Tulsi put in my bucket, I'll do it" }
  - { at: "17:34", from: Rohit, say: "Spoke too soon yaar. Coastal export failed again, 73548 reopened and now pending with engg. They are demanding a fix today but I have not committed anything" }
  - { at: "17:35", from: Farhan, say: "Ack" }
  - at: "17:37"
    from: Rohit
    draft: |
      [BATON v1]
      #73560 | promise: email 2026-12-14 | waiting: devops | owner: ? | source: Ananya 17:19
      #73571 | promise: credit; call 2026-12-10 10:30 | waiting: - | owner: Meenakshi | source: Rohit 17:24
      #73548 | promise: - | waiting: engineering | owner: ? | source: Rohit 17:34
  - { at: "17:39", from: Meenakshi, say: "@ledger claim #73571 v1" }
  - { at: "17:42", from: Farhan, say: "Suppose engg doesn't fix Coastal by 9, should we offer a Zoom? Just thinking aloud" }
  - { at: "17:43", from: Venkat, say: "Don't offer anything as of now." }
  - { at: "17:45", from: Ananya, say: "Logging off, cab has come. Veg biryani for me pls" }
  - { at: "17:46", from: Rohit, review: [] }
