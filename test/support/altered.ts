import { build } from "vite";

/** A module of the project, built with one piece of the code beneath it changed. */
export async function builtWith(entry, from, to) {
  let edits = 0;
  const transform = (code) => {
    edits += Number(code.includes(from));
    return code.replace(from, to);
  };
  const { output } = await build({
    configFile: false,
    logLevel: "silent",
    plugins: [{ name: "edit", enforce: "pre", transform }],
    ssr: { noExternal: true },
    build: { ssr: entry, write: false },
  });
  if (edits !== 1) throw new Error(`"${from}" is in ${edits} files`);
  return import(`data:text/javascript;base64,${Buffer.from(output[0].code).toString("base64")}`);
}
