#!/usr/bin/env node
import { openApp } from './app.js';
import { becomeCommand } from './runtime.js';

if (process.argv.length > 2) await becomeCommand();
else process.exitCode = await openApp();
