import { expect, test } from "vitest";
import { unstable_readConfig } from "wrangler";
import { COMPATIBILITY } from "./bundle.ts";

test("the local Worker has the runtime behaviour of the deployed one", () => {
  const { compatibility_date, compatibility_flags } = unstable_readConfig({ config: "wrangler.toml" });
  expect(COMPATIBILITY).toEqual({
    compatibilityDate: compatibility_date,
    compatibilityFlags: compatibility_flags,
  });
});
