/** Something that whoever ran the command can put right. It is printed without a stack. */
export class ServeProblem extends Error {}
