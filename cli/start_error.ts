/** A reason not to start that the host can put right. Its message is one plain sentence. */
export class StartError extends Error {}
