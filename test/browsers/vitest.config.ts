import { defineConfig } from "vitest/config";
import { inNode } from "../../vitest.config.ts";

export default defineConfig(inNode("browsers", ["test/browsers/*.test.ts"], []));
