import { expect, test } from "vitest";
import { namesOf } from "../../agents/chat/names.js";

test.each([
  ["nhắn Zalo 16:00", "zalo"],
  ["nhắn tin Zalo 16:00", "zalo"],
  ["send a message over WhatsApp at 16:00", "WhatsApp"],
  ["message by 16:00 on WhatsApp", "WhatsApp"],
  ["nhắn tin 16:00", "sms"],
  ["message 16:00, not a call", "sms"],
  ["call 16:00 about the issue on Zalo", "call"],
])("%j is by %s", (promise, channel) => {
  expect(namesOf({ channels: { call: [], sms: [], zalo: [], WhatsApp: [] }, language: "en" }).channelOf(promise)).toBe(
    channel,
  );
});
