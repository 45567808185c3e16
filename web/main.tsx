import { render } from "preact";

render(<h1>Second Wind</h1>, document.body);
