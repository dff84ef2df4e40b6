import { setTimeout as sleep } from "node:timers/promises";

export const TIMEOUT_MILLISECONDS = 120_000;

/** Asks `condition` until it gives something true, and returns that. `describe` says what is there
 * instead, for the error if it never does. */
export async function until(condition, describe = () => "") {
  const deadline = Date.now() + TIMEOUT_MILLISECONDS;
  for (let pause = 10; Date.now() < deadline; pause = Math.min(pause * 1.5, 200)) {
    const result = await condition();
    if (result) return result;
    await sleep(pause);
  }
  throw new Error(`waited in vain for ${condition}\n${await describe()}`);
}
