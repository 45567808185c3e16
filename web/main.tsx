import "./ui/theme.css";
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/paper.css";
import "./ui/frame.css";
import { render } from "preact";
import { App } from "./app/app.tsx";
import { followDeploys } from "./app/deploys.ts";
import { followTheme } from "./ui/theme.ts";

followTheme();
followDeploys();
const root = document.getElementById("app");
if (root) render(<App />, root);
