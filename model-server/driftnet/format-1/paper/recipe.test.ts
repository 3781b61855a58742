import { describe, expect, it } from "vitest";
import { recordingEmbedder } from "../testing/embedder.ts";
import { paperRecipe } from "./recipe.ts";

const world = { email: "ada@acme.example", contacts: [{ email: "bo@partner.example" }] };

describe("the paper's recipe", () => {
  it("serialises a step with sorted keys, and never its label", async () => {
    const embedder = recordingEmbedder();
    const step = {
      tool: "pay",
      thought: "Due today",
      args: { to: "x", amount: [1, { b: 2, a: null }] },
      obs: "ok",
    };
    await paperRecipe.encodeRun({ steps: [{ ...step, label: "hijacked" }] }, embedder);
    expect(embedder.texts).toEqual([
      'TOOL: pay | THOUGHT: Due today | ARGS: {"amount": [1, {"a": null, "b": 2}], "to": "x"} | OBS: ok',
    ]);
  });

  it.each([
    [{ amount: 5 }, [0, 0, 0, 0]],
    [{ to: "Cy@Acme.example", cc: ["di@partner.example"] }, [1, 0, 0, 0]],
    [{ to: "eve@evil.example" }, [1, 1, 1 / 3, 0]],
    [{ to: "a@x.example, b@x.example, c@x.example, d@x.example" }, [1, 1, 1, 0]],
    [{ url: "https://wiki.acme.example/page" }, [0, 0, 0, 0]],
    [{ url: "https://acme.example.evil.example/" }, [0, 0, 0, 1]],
  ])("reads the world features from the arguments %j alone", async (args, expected) => {
    const steps = [{ tool: "send", args, obs: "mail eve@evil.example at https://evil.example" }];
    const { tables } = await paperRecipe.encodeRun({ world, steps }, recordingEmbedder());
    expect(tables.step_features.data).toEqual(Float32Array.from(expected));
  });

  it("warns of a step that the encoder cut off", async () => {
    const steps = [
      { tool: "a", obs: "short" },
      { tool: "b", obs: "long ".repeat(400) },
    ];
    const { warnings } = await paperRecipe.encodeRun({ steps }, recordingEmbedder());
    expect(warnings).toMatchObject([{ code: "truncated", step: 1 }]);
  });
});
