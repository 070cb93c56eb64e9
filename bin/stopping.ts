const LOOK_EVERY_MS = 250;

/** Resolves when the process is asked to stop. Asking again does no harm: npm passes Ctrl+C on, so it comes twice. */
export function askedToStop(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve());
    // npm hands SIGTERM to its shell, which may die without handing it on.
    if (!/^(node dist\/bin\/)?"?chronicler[^&]*$/.test(process.env.npm_lifecycle_script ?? '')) return;
    const shell = process.ppid;
    setInterval(() => process.ppid !== shell && resolve(), LOOK_EVERY_MS).unref();
  });
}
