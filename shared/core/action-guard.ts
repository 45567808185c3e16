interface ActionUnion<Action> {
  _output: Action;
  options: readonly { shape: { type: { value: string } } }[];
}

/** Makes the test for whether an action that has already been parsed is one of a system's. */
export function actionGuard<Action extends { type: string }>(
  union: ActionUnion<Action>,
): (action: { type: string }) => action is Action {
  const types = new Set(union.options.map(({ shape }) => shape.type.value));
  return (action): action is Action => types.has(action.type);
}
