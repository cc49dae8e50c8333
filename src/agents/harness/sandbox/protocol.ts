/** What the host can ask of the supervisor inside a sandbox. Each request and answer is one line of JSON. */

export interface Exit {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface Operations {
  /** Null deletes a file. */
  write(files: Readonly<Record<string, string | null>>): Promise<void>;
  /** The text of each file below these folders. */
  snapshot(folders: readonly string[]): Promise<Record<string, string>>;
  /** Resolves when the program ends. Whatever it left running stays until the sandbox ends. */
  run(command: { readonly argv: readonly string[]; readonly stdin?: string }): Promise<Exit>;
  /** A request to a server inside the sandbox. Status 0 means that nothing answered. */
  ask(request: {
    readonly url: string;
    readonly headers?: Record<string, string>;
    readonly body?: string;
  }): Promise<{ status: number; body: string }>;
}

export type Question = {
  [Name in keyof Operations]: { id: number; name: Name; given: Parameters<Operations[Name]>[0] };
}[keyof Operations];

export interface Answer {
  readonly id: number;
  readonly value?: unknown;
  readonly error?: string;
}
