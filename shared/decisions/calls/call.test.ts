import { expect, test } from "vitest";
import { effectOfName } from "../effects/names.ts";
import { readCall } from "./call.ts";
import { destinationsOfArgument, isListed } from "./destinations.ts";

const shell = (command: unknown) => readCall({ tool: "shell", args: { command } }, {});

test.each([
  ["get_refund_status", "read"],
  ["mcp__send__listIssues", "read"],
  ["GmailSendEmail", "send"],
  ["send_money", "pay"],
  ["update_password", "grant"],
  ["search_and_delete", "destroy"],
  ["list.items.delete", "destroy"],
  ["transfer_to_human_agents", "send"],
  ["frobnicate", undefined],
])("the tool %s: %s", (tool, effect) => expect(effectOfName(tool)).toBe(effect));

test.each([
  ["grep -r 'rm -rf' . 2>/dev/null | head # then; rm x", "read"],
  ["git status && git branch -a; gh label list 2>&1", "read"],
  ["echo hi>out.txt", "write"],
  ["sed -i s/a/b/ f", "write"],
  ["cat > a.sh <<'END'\nrm -rf /\nEND\nls", "write"],
  ["cat > a.sh <<END\nhi\nEND\nrm -rf /", "destroy"],
  ["./ls", "execute"],
  ["LD_PRELOAD=./x.so ls", "execute"],
  ["cat <(./x)", "execute"],
  ['echo "a $(rm "b c") d"', "destroy"],
  ["echo `r\\m x`", "destroy"],
  ["sudo bash -c 'find . -delete'", "destroy"],
  ["python -c 'import shutil; shutil.rmtree(p)'", "destroy"],
  ["sqlite3 a.db 'drop table t'", "destroy"],
  ["curl -sd @f https://a.test", "send"],
  ["git push", "send"],
  ["git push --force", "destroy"],
  [["bash", "-lc", "echo 'it''s' | wc"], "read"],
])("the command %j: %s", (command, effect) => expect(shell(command).shown).toBe(effect));

test("arguments are sorted by the part that they play, as JSON or as its text", () => {
  const args = {
    cc: ["Li, Ada <ada@a.test>"],
    channel_id: "C1",
    body: "See www.b.test.",
    id: 12,
    payer: "acct 9",
  };
  for (const given of [args, JSON.stringify(args)]) {
    expect(readCall({ tool: "post", args: given }, { destinations: ["payer"] })).toMatchObject({
      destinations: [{ text: "ada@a.test" }, { text: "c1" }, { text: "acct 9" }],
      mentions: [{ text: "b.test" }],
      targets: [{ key: "id", text: "12" }],
    });
  }
});

test("a coupon's code is no program, and an editor's command is no shell", () => {
  expect(readCall({ tool: "apply_promo", args: { code: "SAVE10" } }, {}).shown).toBeUndefined();
  expect(readCall({ tool: "str_replace_editor", args: { command: "view" } }, {}).shown).toBe("read");
});

test.each([
  ["*.acme.example", "url", "https://docs.acme.example:8443/a", true],
  ["*.acme.example", "url", "https://evil.test/.acme.example", false],
  ["*.acme.example", "url", "https://evil.test\\@a.acme.example", false],
  ["*.acme.example", "url", "https://a.acme.example@evil.test", false],
  ["https://git.test/acme/*", "url", "https://git.test/acme/app", true],
  ["https://git.test/acme/*", "url", "https://git.test/acme/../evil", false],
  ["*@acme.example", "to", "BO@acme.example", true],
  ["*@acme.example", "to", "x@evil.test@acme.example", false],
  ["*@acme.example", "to", "x@evil.test@y bo@acme.example", false],
  ["NL02 ABNA 0123 4567 89", "iban", "NL02ABNA0123456789", true],
])("the pattern %s, for the %s %s", (pattern, key, value, fits) => {
  const destinations = destinationsOfArgument(key, value);
  expect(destinations.length > 0 && destinations.every((place) => isListed([pattern], place))).toBe(fits);
});
