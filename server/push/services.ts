/** The push services of Chrome, Firefox, Safari and Edge. A subscription names an address, and must not name any other. */
const KNOWN_HOSTS = [
  /^fcm\.googleapis\.com$/,
  /^updates\.push\.services\.mozilla\.com$/,
  /^([\w-]+\.)+push\.apple\.com$/,
  /^([\w-]+\.)+notify\.windows\.com$/,
];

/** `ownService` is the origin of one more, which the server's owner trusts. */
export function isPushService(endpoint: string, ownService?: string): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, host, origin, username, password } = new URL(endpoint);
  if (username || password) return false;
  return origin === ownService || (protocol === "https:" && KNOWN_HOSTS.some((known) => known.test(host)));
}
