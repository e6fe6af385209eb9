export function findBrowser(platform?: string, env?: NodeJS.ProcessEnv): string | undefined;
export function launchOptions(): { executablePath: string; args: string[] };
export function readyBrowser(): Promise<void>;
