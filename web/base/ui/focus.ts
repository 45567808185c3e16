/** Notes where the focus is. The function that it gives puts it back there, or on the nearest thing around it that is left. */
export function markFocus(): () => void {
  const trail: HTMLElement[] = [];
  let step = document.activeElement;
  for (; step && step !== document.body; step = step.parentElement) {
    if (step instanceof HTMLElement) trail.push(step);
  }
  // Never a neighbouring control, which a second press of Enter would work.
  return () => {
    for (const element of trail.filter((it) => !it.matches(":disabled"))) {
      if (element.tabIndex < 0) element.tabIndex = -1;
      element.focus({ preventScroll: true });
      if (document.activeElement === element) return;
    }
  };
}

/** Gives a check to make after each render: a control that has gone, or been disabled, leaves its focus nearby. */
export function watchFocus(): () => void {
  let held: Element | null = null;
  let putBack = markFocus();
  addEventListener("focusin", () => {
    held = document.activeElement;
    putBack = markFocus();
  });
  return () => {
    if (!held || (held.isConnected && !held.matches(":disabled"))) return;
    const isAdrift = document.activeElement === document.body || document.activeElement === held;
    held = null;
    if (isAdrift) putBack();
  };
}
