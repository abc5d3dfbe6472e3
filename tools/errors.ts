/** The user's input is at fault: a file, the project's source, the machine. Exit status 1. */
export class InputError extends Error {}

/** The command was called wrongly. Exit status 2. */
export class UsageError extends Error {}

const FILE_FAULTS: Record<string, string> = {
    ENOENT: "no such file or folder",
    ENOTDIR: "part of that path is not a folder",
    EEXIST: "part of that path is not a folder",
    EISDIR: "that is a folder, not a file",
    EACCES: "permission denied",
    EPERM: "permission denied",
    EROFS: "that drive is read-only",
    ENOSPC: "the drive is full"
}

/** Says in plain words why a file operation failed. */
export function fileFault(error: unknown): string {
    const { code, message } = error as NodeJS.ErrnoException
    return FILE_FAULTS[code ?? ""] ?? message
}
