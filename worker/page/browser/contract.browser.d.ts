// The Worker writes this module from its own tables: see ../contract.ts.

/** The codes of warnings that leave no text unread. */
export const HARMLESS_WARNINGS: string[];
export const LIMITS: typeof import("../../../shared/schemas/limits.ts").LIMITS;
export const MAX_FINDINGS: number;
/** Each rule's description, by its id. */
export const RULES: Record<string, string>;
