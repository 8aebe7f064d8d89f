/** Always the same, and the game's own, because a browser keeps saved games and the offline copy apart for each address. */
export const ADDRESS = { host: '127.0.0.1', port: 7419 };
