import { signal } from "@preact/signals";
import { render } from "preact";
import { afterEach, expect, test } from "vitest";
import { Dialog } from "../../../web/base/ui/dialog.tsx";
import { mount } from "../../../web/base/ui/mount.ts";

const root = document.body.appendChild(document.createElement("div"));
afterEach(() => render(null, root));

/** Mounts a drawing of one value, and gives a function that changes the value. */
function show(first, draw) {
  const value = signal(first);
  const Screen = () => draw(value.value);
  mount(<Screen />, root);
  return (next) => {
    value.value = next;
    return new Promise((resolve) => setTimeout(resolve));
  };
}

const inFont = (words) => Object.assign(document.createElement("font"), { textContent: words });

/** Into capitals, by putting another node in each text's place. */
function translate(element, wrap = inFont) {
  for (const node of [...element.childNodes]) {
    if (node.nodeType === Node.TEXT_NODE) node.replaceWith(wrap(node.data.toUpperCase()));
    else translate(node, wrap);
  }
}

const Cash = ({ amount }) => <>${amount}</>;

test.each([
  ["a figure changes", (n) => <p>wallet {n}</p>, "wallet 2"],
  [
    "a component's bare text changes",
    (n) => (
      <p>
        pay <Cash amount={n} /> now
      </p>
    ),
    "pay $2 now",
  ],
  ["words go", (n) => <p>lock in{n === 1 && " untested"}</p>, "lock in"],
  ["words come between others", (n) => <p>a{n === 2 && "b"}c</p>, "abc"],
  ["an element comes between words", (n) => <p>a{n === 2 && <b>b</b>}c</p>, "abc"],
  ["words give way to an element", (n) => <p>{n === 1 ? "wait" : <b>won</b>}</p>, "won"],
])("a translated page follows when %s, and the rest stays translated", async (_, draw, words) => {
  for (const wrap of [inFont, (text) => document.createTextNode(text)]) {
    const change = show(1, (n) => (
      <>
        <h1>job</h1>
        {draw(n)}
      </>
    ));
    translate(root, wrap);
    await change(2);
    expect(root.textContent).toBe(`JOB${words}`);
    render(null, root);
  }
});

test.each([
  ["goes", (n) => n === 1 && <button type="button" id="pressed" />, "row"],
  ["is disabled", (n) => <button type="button" id="pressed" disabled={n === 2} />, "row"],
  ["stays", (n) => <button type="button" id="pressed" title={n} />, "pressed"],
])("when a pressed control %s, the focus keeps its place", async (_, draw, id) => {
  const change = show(1, (n) => (
    <p id="row">
      {draw(n)}
      <button type="button" />
    </p>
  ));
  document.getElementById("pressed").focus();
  await change(2);
  expect(document.activeElement.id).toBe(id);
});

test("a dialog whose opener has gone leaves the focus where the opener was", async () => {
  const change = show(1, (n) => (
    <div>
      <p id="row">{n < 3 && <button type="button" />}</p>
      {(n === 2 || n === 3) && <Dialog title="Orders" onClose={() => {}} />}
    </div>
  ));
  root.querySelector("button").focus();
  for (const n of [2, 3, 4]) await change(n);
  expect(document.activeElement.id).toBe("row");
});
