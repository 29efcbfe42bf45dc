import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The program that the environment variable names, or else the first of these commands on the path. */
export function findProgram(variable, ...commands) {
  const onPath = commands.flatMap((command) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, command)),
  );
  const found = process.env[variable] ?? onPath.find(existsSync);
  if (!found) throw new Error(`${commands[0]} is not on the path. Install it, or name its program in ${variable}.`);
  return found;
}
