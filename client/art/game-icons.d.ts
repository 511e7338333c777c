declare module "game-icon:*" {
  /** SVG path data in a 512 by 512 box. */
  const path: string;
  export default path;
}
