import { afterEach, expect, test, vi } from "vitest";
import { audio } from "../../../web/base/ui/sound.ts";

afterEach(() => vi.unstubAllGlobals());

test("audio that iOS has interrupted resumes, at the next tap if it is refused before then", async () => {
  const resume = vi.fn().mockRejectedValue(new Error("Not allowed"));
  vi.stubGlobal("navigator", { userActivation: { hasBeenActive: true } });
  vi.stubGlobal(
    "AudioContext",
    class {
      state = "running";
      resume = resume;
    },
  );
  const output = audio();
  expect(resume).toHaveBeenCalledTimes(0);

  output.state = "interrupted";
  expect(audio()).toBe(output);
  expect(resume).toHaveBeenCalledTimes(1);
  document.body.click();
  expect(resume).toHaveBeenCalledTimes(2);
});
