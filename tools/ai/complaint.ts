/** Something the user can put right. It is printed as one sentence, with no stack trace. */
export class Complaint extends Error {}
