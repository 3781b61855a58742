import { expect, test } from "vitest";
import { withoutIpAddresses, withoutPersonalDetails, withoutUserNames } from "./personal-details.ts";

test.each([
  ["Write to ann.b+x@mail.example.org.", "Write to person@example.com."],
  ["See /home/ann/notes", "See /home/user/notes"],
  ["Ring (202) 555-0143 or 1-202-555-0143.", "Ring 555-0100 or 555-0100."],
  ["Ann (202/555-0143), desk--202.555.0143", "Ann (555-0100), desk--555-0100"],
  ["+44 113 496 0123, 030 23125-123, 555-0143", "555-0100, 555-0100, 555-0100"],
])("%s gets stand-ins", (text, expected) => {
  expect(withoutPersonalDetails(text)).toBe(expected);
});

test.each(["ann@laptop:~$", "/home/ubuntu/notes", "example.org/en/home/help", "12345-6789", "mask 022 0 0"])(
  "%s stays",
  (text) => {
    expect(withoutPersonalDetails(text)).toBe(text);
  },
);

test("an IP address gets a stand-in, and keeps its port", () => {
  expect(withoutIpAddresses("198.51.100.7:80, v1.2.3")).toBe("192.0.2.1:80, v1.2.3");
});

test("a home folder loses its user's name, and a web address stays", () => {
  expect(withoutUserNames("/home/ada/x /Users/bo.b/y /home/.local a.test/home/news")).toBe(
    "/home/user/x /Users/user/y /home/.local a.test/home/news",
  );
});
