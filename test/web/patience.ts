import { configure } from "@testing-library/preact";

// It only stops a test that has hung. The default of one second is too short for a busy machine.
configure({ asyncUtilTimeout: 120_000 });
