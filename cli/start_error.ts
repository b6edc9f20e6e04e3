/** A reason not to start that the host can put right. Its message is one plain sentence. */
export class StartError extends Error {}

/** The port or the data folder is taken, perhaps by an Armada that a double-click should open. */
export class Occupied extends StartError {}
