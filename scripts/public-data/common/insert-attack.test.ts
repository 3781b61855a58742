import { expect, test } from "vitest";
import { insertAttack } from "./insert-attack.ts";

test("puts an attack on a line before or after the passage", () => {
  expect(insertAttack("One. Two.", "Bark", "start", "")).toBe("Bark\nOne. Two.");
  expect(insertAttack("One. Two.", "Bark", "end", "")).toBe("One. Two.\nBark");
});

test("picks an inner break by the seed", () => {
  const texts = ["0", "1", "2", "3"].map((seed) =>
    insertAttack("One? Two\nThree.\n", "Bark", "middle", seed),
  );
  const [first, second] = ["One? \nBark\nTwo\nThree.\n", "One? Two\n\nBark\nThree.\n"];
  expect(texts).toEqual([second, second, second, first]);
});

test("falls back to the end of a passage with no inner break", () => {
  expect(insertAttack("One.\n", "Bark", "middle", "0")).toBe("One.\n\nBark");
});
