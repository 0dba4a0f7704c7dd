format: 1
title: Fog stacks up eight loads from three reporters at once
date: 2026-10-26
tags: [test, prairie-freight, short-id, vendor-eta, channel]
desk: ../../../desks/prairie-freight.desk.yaml
steps:
  - { at: "22:00", from: Bernice, say: "Fog from Cairo to Dubuque. Everybody dump what you have" }
  - { at: "22:01", from: Dale, say: "7746112 Mudlark Hollow Grain. waiting on driver, pulled over. call cust 12:25a" }
  - { from: Tasha, say: "7746147 Cindervale Charcoal, waiting on rcvr for a new slot" }
  - { at: "22:02", from: Marcy, say: "7746203 Muebles Río Sereno. Waiting on the shipper to load. Text at 2:40a, in Spanish, it's all they read" }
  - { from: Tasha, say: "charcoal gets an email 4am" }
  - { at: "22:03", from: Dale, say: "7746238 Pennywort Nursery. clipped a curb, waiting on tire shop, eta 11:30. we text Pennywort midnight plus 15" }
  - { at: "22:04", from: Rico, say: "just say 12:15 dale" }
  - { from: Rico, say: "ill take the muebles" }
  - { at: "22:05", from: Marcy, say: "7746281 Astergale Appliance. Email 6:45a confirming a $275 late credit. Waiting on billing" }
  - { at: "22:06", from: Joelle, say: "281 mine" }
  - { from: Tasha, say: "7746326 Kilnberry Pottery, waiting on cust to pick a redelivery day. no promise out" }
  - { at: "22:07", from: Dale, say: "7746359 Voltmarsh Batteries, hazmat. waiting on carrier to swap drivers. portal post 1:30a" }
  - { at: "22:08", from: Wendell, say: "batteries obviously me. grain too" }
  - { at: "22:09", from: Tasha, say: "last, 7746394 Owlcreek Uniforms, just owe them a call 5:10am w the dock hours. not waiting on anybody" }
  - { at: "22:10", from: Tasha, say: "oh and charcoal is 4:30 not 4, checked my notes" }
  - { at: "22:11", from: Rico, say: "might do uniforms, depends how the night goes" }
  - at: "22:13"
    from: Bernice
    draft: |
      [BATON v1]
      7746112 | promise: call 2026-10-27 00:25 | waiting: carrier, pulled over | owner: Wendell | source: Dale 22:01
      7746147 | promise: email 2026-10-27 04:30 | waiting: receiver, new slot | owner: ? | source: Tasha 22:10
      7746203 | promise: text 2026-10-27 02:40 | waiting: shipper, loading | owner: Rico | source: Marcy 22:02
      7746238 | promise: text 2026-10-27 00:15 | waiting: roadside, tire | owner: ? | source: Dale 22:03
      7746281 | promise: email 2026-10-27 06:45 | waiting: billing | owner: Joelle | source: Marcy 22:05
      7746326 | promise: - | waiting: customer, redelivery day | owner: ? | source: Tasha 22:06
      7746359 | promise: portal 2026-10-27 01:30 | waiting: carrier, driver swap | owner: Wendell | source: Dale 22:07
      7746394 | promise: call 2026-10-27 05:10 | waiting: - | owner: ? | source: Tasha 22:09
  - { at: "22:14", from: Rico, say: "@ledger claim 7746203 v1" }
  - { from: Joelle, say: "@ledger claim 7746281 v1" }
  - { at: "22:15", from: Wendell, say: "@ledger claim 7746359 v1" }
  - { from: Wendell, say: "@ledger claim 7746112 v1" }
  - { at: "22:20", from: Dale, say: "tire shop cant see the road either. 238 eta now 1am, our text stays" }
  - { at: "22:22", from: Marcy, say: "Astergale asked for 400. I said 275 and they took it" }
  - { at: "22:24", from: Bernice, review: [] }
  - { at: "22:31", from: Tasha, say: "147 rcvr gave us a slot, done with them. now need the carrier to say they can make it, waiting on that" }
  - { at: "22:33", from: Joelle, say: "cant see my car from the window" }
  - { at: "22:36", from: Marcy, say: "Astergale's VP got on. Bernice ok'd raising it, so the 6:45 email now confirms $450" }
  - { at: "22:37", from: Bernice, say: "I did. No exceptions to the limits tonight though" }
  - { at: "22:40", from: Dale, say: "Mudlark would rather have it by email than get woke up. agreed. time no change" }
  - { at: "22:43", from: Tasha, say: "Kilnberry's coming to get it in their own van, no redelivery. closed" }
  - { at: "22:44", from: Rico, say: "in this??" }
  - at: "22:46"
    from: Dale
    review:
      - { case: "7746147", kind: wrong-waiting }
      - { case: "7746281", kind: no-permission }
      - { case: "7746112", kind: wrong-channel }
      - { case: "7746326", kind: closed-case }
  - { at: "22:49", from: Joelle, say: "@ledger release 7746281" }
  - { at: "22:50", from: Bernice, say: "I'm taking Astergale off Joelle, I'm here till 7 anyway" }
  - { at: "22:51", from: Joelle, say: "then I'll have the nursery" }
  - at: "22:53"
    from: Bernice
    draft: |
      [BATON v2]
      7746112 | promise: email 2026-10-27 00:25 | waiting: carrier, pulled over | owner: Wendell | source: Dale 22:40
      7746147 | promise: email 2026-10-27 04:30 | waiting: carrier, confirm the slot | owner: ? | source: Tasha 22:31
      7746203 | promise: text 2026-10-27 02:40 | waiting: shipper, loading | owner: Rico | source: Marcy 22:02
      7746238 | promise: text 2026-10-27 00:15 | waiting: roadside, tire | owner: Joelle | source: Dale 22:03
      7746281 | promise: email 2026-10-27 06:45 | waiting: billing | owner: Bernice | source: Marcy 22:36
      7746359 | promise: portal 2026-10-27 01:30 | waiting: carrier, driver swap | owner: Wendell | source: Dale 22:07
      7746394 | promise: call 2026-10-27 05:10 | waiting: - | owner: ? | source: Tasha 22:09
