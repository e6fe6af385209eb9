declare module 'game-icon:*' {
  /** An SVG path in a box of 512 by 512. */
  const path: string;
  export default path;
}

interface Window {
  turncard?: import('../protocol/desktop').DesktopBridge;
}
