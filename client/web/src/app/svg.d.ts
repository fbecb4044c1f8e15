declare module '*.svg' {
  /** The file's address, relative to the assets folder. */
  const address: string;
  export default address;
}
