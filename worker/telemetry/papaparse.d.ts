// Papa Parse's main file requires Node's streams, which a Worker lacks. Its browser build has the same API.
declare module "papaparse/papaparse.min.js" {
  import * as Papa from "papaparse";
  export default Papa;
}
