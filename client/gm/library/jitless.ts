// A worker has globals of its own, and the security policy forbids generated code there too.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
