import { cleanup, fireEvent, render, screen } from "@testing-library/preact";
import { afterEach, expect, test, vi } from "vitest";
import { ShareButton } from "../../../web/base/ui/share-button.tsx";

afterEach(() => {
  cleanup();
  vi.unstubAllGlobals();
});

function shareWith(navigator, { name = "Share", hasMouse = false } = {}) {
  vi.stubGlobal("matchMedia", () => ({ matches: hasMouse }));
  vi.stubGlobal("navigator", navigator);
  render(<ShareButton text="Worth a Call">Share</ShareButton>);
  fireEvent.click(screen.getByRole("button", { name }));
}

test("the share sheet comes first, and closing it copies nothing", async () => {
  const share = vi.fn().mockRejectedValue(new DOMException("Closed", "AbortError"));
  const writeText = vi.fn();
  shareWith({ share, clipboard: { writeText } });
  await new Promise((resolve) => setTimeout(resolve));
  expect(share).toHaveBeenCalledWith({ text: "Worth a Call" });
  expect(screen.queryByRole("button", { name: "Copy" })).toBeNull();
  expect(writeText).not.toHaveBeenCalled();
  expect(screen.queryByRole("textbox")).toBeNull();
});

test.each([
  ["no share sheet", undefined],
  ["a share sheet that is refused", () => Promise.reject(new DOMException("No", "NotAllowedError"))],
])("with %s, the text is copied", async (_, share) => {
  const writeText = vi.fn();
  shareWith({ share, clipboard: { writeText } });
  await vi.waitFor(() => expect(writeText).toHaveBeenCalledWith("Worth a Call"));
});

test("with no clipboard either, the text is shown to be copied by hand", async () => {
  shareWith({});
  expect((await screen.findByRole("textbox")).value).toBe("Worth a Call");
});

test("a desktop with a share sheet offers Copy beside it", async () => {
  const [share, writeText] = [vi.fn(), vi.fn()];
  shareWith({ share, clipboard: { writeText } }, { name: "Copy", hasMouse: true });
  await vi.waitFor(() => expect(writeText).toHaveBeenCalledWith("Worth a Call"));
  expect(share).not.toHaveBeenCalled();
});
