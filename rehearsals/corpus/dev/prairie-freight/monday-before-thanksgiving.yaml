format: 1
title: Fifteen loads on the Monday before Thanksgiving
date: 2026-11-23
tags: [dev, prairie-freight, long, short-id, midnight]
desk: ../../../desks/prairie-freight.desk.yaml
steps:
  - { at: "21:45", from: Bernice, say: "Turkey week. Big board. Marcy first, then Dale, then Tasha" }
  - { from: Rico, say: "coffee's on" }
  - { at: "21:46", from: Marcy, say: "7757104 Gobblewick Farms, frozen birds. Waiting on receiver for a door" }
  - { from: Marcy, say: "Call Gobblewick 12:15a" }
  - { at: "21:47", from: Rico, say: "birds are mine" }
  - { at: "21:48", from: Marcy, say: "7757129 Tamarind Bog Cranberry. Waiting on shipper, product not ready" }
  - { from: Marcy, say: "Email them 2a" }
  - { at: "21:49", from: Marcy, say: "7757166 Orlenko Foil. Driver gone dark, waiting on him to check in" }
  - { from: Marcy, say: "Text to Orlenko 11:50p" }
  - { at: "21:50", from: Joelle, say: "dark how long" }
  - { from: Marcy, say: "Since 7" }
  - { at: "21:51", from: Joelle, say: "ok I'll take foil" }
  - { at: "21:52", from: Marcy, say: "7757183 Hestermill Flour wants a $180 detention credit. Waiting on accounting for the in/out times" }
  - { from: Marcy, say: "Email at 6:30a confirming the credit" }
  - { at: "21:53", from: Joelle, say: "that one too" }
  - { at: "21:54", from: Marcy, say: "7757218 Larchmere Candles. Crushed pallet, waiting on insurance. Promised nothing" }
  - { from: Wendell, say: "noted" }
  - { at: "21:55", from: Marcy, say: "That's my five" }
  - { at: "21:56", from: Dale, say: "7757241 Blufftop Propane. hazmat. waiting on mechanic, air leak" }
  - { from: Dale, say: "mechanic says 1am. we call cust 1:45" }
  - { at: "21:57", from: Wendell, say: "got propane" }
  - { at: "21:58", from: Dale, say: "7757275 Norrowind Syrup out of Quebec, Canada. waiting on customs" }
  - { from: Dale, say: "portal post 3am" }
  - { at: "21:59", from: Bernice, say: "Joelle can you do syrup" }
  - { from: Joelle, say: "only if foil wraps up early. not a yes" }
  - { from: Rico, say: "foil. wraps. nice" }
  - { at: "22:01", from: Dale, say: "7757302 Panaderia Luz de Trigo. waiting on cust for a gate code" }
  - { from: Dale, say: "call 4:30am, spanish only" }
  - { at: "22:02", from: Rico, say: "yo. taking it" }
  - { at: "22:03", from: Dale, say: "7757348 Pickerell Pie Tins. waiting on origin for a pickup number" }
  - { from: Dale, say: "text them 12:40am" }
  - { at: "22:04", from: Dale, say: "sry 12:20. cant read my own writing" }
  - { at: "22:05", from: Dale, say: "7757390 Ambergate Yams. delivered, waiting on driver for POD. email 5am" }
  - { at: "22:06", from: Wendell, say: "anybody else cold" }
  - { from: Marcy, say: "Dock door's propped again" }
  - { at: "22:08", from: Tasha, say: "my turn. 7757417 Crandlewood Chairs, waiting on consignee to ok a late delivery" }
  - { from: Tasha, say: "promised an update at quarter past one tonight, didnt say how" }
  - { at: "22:09", from: Tasha, say: "7757453 Dovetree Dairy, whipped cream. waiting on carrier for the temp log" }
  - { from: Tasha, say: "call Dovetree 11:55" }
  - { at: "22:10", from: Wendell, say: "ill take dairy" }
  - { at: "22:11", from: Tasha, say: "7757486 Sagebrook Spice. just email them the rate sheet 7am, waiting on nobody" }
  - { at: "22:12", from: Tasha, say: "7757522 Mossling Linens. waiting on tire shop, trailer flat in Salina" }
  - { from: Tasha, say: "shop eta midnight, text to Mossling 2:30am" }
  - { at: "22:13", from: Rico, say: "saw it" }
  - { at: "22:14", from: Tasha, say: "thats 14 between us, right?" }
  - { from: Dale, say: "14" }
  - { at: "22:16", from: Marcy, say: "Cranberry called. 3a not 2, still email. Agreed" }
  - { at: "22:17", from: Bernice, say: "Ticket please" }
  - at: "22:18"
    from: Bernice
    draft: |
      [BATON v1]
      7757104 | promise: call 2026-11-24 00:15 | waiting: receiver, door | owner: Rico | source: Marcy 21:46
      7757129 | promise: email 2026-11-24 03:00 | waiting: shipper, product | owner: ? | source: Marcy 22:16
      7757166 | promise: text 23:50 | waiting: carrier, check-in | owner: Joelle | source: Marcy 21:49
      7757183 | promise: email 2026-11-24 06:30 | waiting: billing, in and out times | owner: Joelle | source: Marcy 21:52
      7757218 | promise: - | waiting: insurer | owner: ? | source: Marcy 21:54
      7757241 | promise: call 2026-11-24 01:45 | waiting: roadside, air leak | owner: Wendell | source: Dale 21:56
      7757275 | promise: portal 2026-11-24 03:00 | waiting: customs | owner: ? | source: Dale 21:58
      7757302 | promise: call 2026-11-24 04:30 | waiting: customer, gate code | owner: Rico | source: Dale 22:01
      7757348 | promise: text 2026-11-24 00:20 | waiting: shipper, pickup number | owner: ? | source: Dale 22:04
      7757390 | promise: email 2026-11-24 05:00 | waiting: carrier, POD | owner: ? | source: Dale 22:05
      7757417 | promise: update 2026-11-24 01:15 | waiting: receiver, late delivery | owner: ? | source: Tasha 22:08
      7757453 | promise: call 23:55 | waiting: carrier, temp log | owner: Wendell | source: Tasha 22:09
      7757486 | promise: email 2026-11-24 07:00 | waiting: - | owner: ? | source: Tasha 22:11
      7757522 | promise: text 2026-11-24 02:30 | waiting: roadside, trailer flat | owner: ? | source: Tasha 22:12
  - { at: "22:19", from: Rico, say: "@ledger claim 7757104 v1" }
  - { from: Rico, say: "@ledger claim 7757302 v1" }
  - { at: "22:20", from: Joelle, say: "@ledger claim 7757166 v1" }
  - { from: Joelle, say: "@ledger claim 7757183 v1" }
  - { at: "22:21", from: Wendell, say: "@ledger claim 7757241 v1" }
  - { from: Wendell, say: "@ledger claim 7757453 v1" }
  - { at: "22:23", from: Dale, say: "mechanic on 241 slid to 2:10" }
  - { from: Wendell, say: "my call move?" }
  - { from: Dale, say: "nope" }
  - { at: "22:25", from: Tasha, say: "Dovetree wants email now" }
  - { at: "22:27", from: Tasha, say: "nvm that was their intern. boss says phone like we said" }
  - { at: "22:28", from: Rico, say: "what if the birds dont get a door by midnight" }
  - { from: Marcy, say: "Then we'd ask about a drop. Cross that bridge later" }
  - { at: "22:29", from: Dale, say: "yams nearly done, driver's looking for the POD in his cab" }
  - { at: "22:30", from: Joelle, say: "archaeology" }
  - { at: "22:31", from: Bernice, review: [] }
  - { at: "22:33", from: Marcy, say: "Who's bringing what Thursday" }
  - { from: Wendell, say: "rolls" }
  - { from: Rico, say: "tamales" }
  - { at: "22:35", from: Dale, say: "390 POD in and sent on. closed" }
  - { at: "22:36", from: Tasha, say: "Mossling says their cell has no signal in the plant" }
  - { from: Tasha, say: "wants a call on the desk line instead, same time. told em sure" }
  - { at: "22:38", from: Wendell, say: "@ledger claim 7757275 v1" }
  - { at: "22:39", from: Marcy, say: "Phone again. Hang on" }
  - { at: "22:40", from: Dale, say: "pie tins got the pickup number, origin's done" }
  - { from: Dale, say: "now waiting on carrier to assign a truck. text time same" }
  - { at: "22:41", from: Rico, say: "ill take pie tins" }
  - { from: Rico, say: "@ledger claim 7757348 v1" }
  - { at: "22:43", from: Marcy, say: "New one. 7757569 Hollybeck Wreaths, refused at the dock" }
  - { from: Marcy, say: "Waiting on customer to say where they want it" }
  - { at: "22:44", from: Marcy, say: "We call them 5:45a" }
  - { from: Joelle, say: "wreaths already??" }
  - { at: "22:45", from: Marcy, say: "Since Halloween hon" }
  - { at: "22:46", from: Tasha, say: "Sagebrook asked if 6 was possible. I said no, 7" }
  - { at: "22:47", from: Dale, say: "who moved my thermos" }
  - { from: Wendell, say: "its in your hand" }
  - at: "22:48"
    from: Bernice
    review:
      - { case: "7757390", kind: closed-case }
      - { case: "7757522", kind: wrong-channel }
      - { case: "7757275", kind: no-permission }
      - { case: "7757348", kind: wrong-waiting }
      - { case: "7757569", kind: missing-case }
  - { at: "22:50", from: Bernice, say: "Wendell, syrup is a Canada load. Let it go" }
  - { from: Wendell, say: "@ledger release 7757275" }
  - { at: "22:51", from: Joelle, say: "fine, syrup's mine. real yes this time" }
  - { at: "22:52", from: Wendell, say: "ill take linens and chairs to make up for it" }
  - { at: "22:53", from: Bernice, say: "Rico, cranberry?" }
  - { from: Rico, say: "ask me after the birds" }
  - { at: "22:54", from: Marcy, say: "Speaking of. Gobblewick moved the call to quarter to one, I ok'd it" }
  - { from: Rico, say: "12:45 copy" }
  - { at: "22:55", from: Tasha, say: "tire shop for 522 now says 12:50 fyi" }
  - { at: "22:56", from: Marcy, say: "Orlenko's driver is alive, phone was dead. Cust told, no text needed. Close 166" }
  - { from: Joelle, say: "best kind" }
  - { at: "22:57", from: Dale, say: "im out" }
  - { from: Tasha, say: "same, night all" }
  - { at: "22:58", from: Bernice, say: "Drive safe. One more ticket and we're set" }
  - at: "22:59"
    from: Bernice
    draft: |
      [BATON v2]
      7757104 | promise: call 2026-11-24 00:45 | waiting: receiver, door | owner: Rico | source: Marcy 22:54
      7757129 | promise: email 2026-11-24 03:00 | waiting: shipper, product | owner: ? | source: Marcy 22:16
      7757183 | promise: email 2026-11-24 06:30 | waiting: billing, in and out times | owner: Joelle | source: Marcy 21:52
      7757218 | promise: - | waiting: insurer | owner: ? | source: Marcy 21:54
      7757241 | promise: call 2026-11-24 01:45 | waiting: roadside, air leak | owner: Wendell | source: Dale 21:56
      7757275 | promise: portal 2026-11-24 03:00 | waiting: customs | owner: Joelle | source: Dale 21:58
      7757302 | promise: call 2026-11-24 04:30 | waiting: customer, gate code | owner: Rico | source: Dale 22:01
      7757348 | promise: text 2026-11-24 00:20 | waiting: carrier, truck | owner: Rico | source: Dale 22:40
      7757417 | promise: update 2026-11-24 01:15 | waiting: receiver, late delivery | owner: Wendell | source: Tasha 22:08
      7757453 | promise: call 23:55 | waiting: carrier, temp log | owner: Wendell | source: Tasha 22:09
      7757486 | promise: email 2026-11-24 07:00 | waiting: - | owner: ? | source: Tasha 22:11
      7757522 | promise: call 2026-11-24 02:30 | waiting: roadside, trailer flat | owner: Wendell | source: Tasha 22:36
      7757569 | promise: call 2026-11-24 05:45 | waiting: customer, where to take it | owner: ? | source: Marcy 22:44
  - { at: "23:00", from: Rico, say: "@ledger claim 7757104 v2" }
  - { from: Joelle, say: "@ledger claim 7757275 v2" }
  - { at: "23:01", from: Bernice, say: "@ledger status" }
