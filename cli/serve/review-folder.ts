import { access, constants, mkdir } from "node:fs/promises";
import { resolve } from "node:path";
import { messageOf } from "../../shared/message-of.ts";

/** Miniflare names the file after this, so another id would hide what users have stored. */
const DATABASE_ID = "driftgate-review";

/** Miniflare's options for a D1 database in a folder, which is made for its owner alone if it is new. */
export async function reviewDatabase(folder: string) {
  const path = resolve(folder);
  try {
    await mkdir(path, { recursive: true, mode: 0o700 });
    await access(path, constants.W_OK);
  } catch (error) {
    throw new Error(`The review queue cannot be kept in ${path}: ${messageOf(error)}`);
  }
  return { d1Databases: { REVIEW_DB: DATABASE_ID }, d1Persist: path };
}
