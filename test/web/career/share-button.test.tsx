import { cleanup, fireEvent, render, screen } from "@testing-library/preact";
import { afterEach, expect, test, vi } from "vitest";
import { ShareButton } from "../../../web/career/share-button.tsx";

afterEach(() => {
  cleanup();
  vi.unstubAllGlobals();
});

function shareWith(navigator) {
  vi.stubGlobal("navigator", navigator);
  render(<ShareButton text="Worth a Call" />);
  fireEvent.click(screen.getByRole("button", { name: "Share" }));
}

test("with no share sheet, the text is copied", () => {
  const writeText = vi.fn();
  shareWith({ clipboard: { writeText } });
  expect(writeText).toHaveBeenCalledWith("Worth a Call");
});

test("with no clipboard either, the text is shown to be copied by hand", async () => {
  shareWith({});
  expect((await screen.findByRole("textbox")).value).toBe("Worth a Call");
});
