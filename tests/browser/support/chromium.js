/** How to launch Chromium. `cargo xtask` finds it; without the variable, Playwright's own is used. */
export const launchOptions = {
  executablePath: process.env.LUSORIA_CHROMIUM,
  args: ['--disable-quic'],
};
