const FIREWALL_CURES: Readonly<Record<string, string>> = {
  windows: 'Allow Armada or Deno under "Allow an app through Windows Firewall",\n' +
    "  for public networks too. That needs an administrator.",
  darwin: "Allow incoming connections in System Settings > Network > Firewall.",
};

/** Why nobody may have got through, likeliest first, and what to do about each. */
export function connectionAdvice(join: string, port: number, os: string): string {
  const firewall = FIREWALL_CURES[os] ??
    `Open the port: "sudo ufw allow ${port}/tcp", or\n  "sudo firewall-cmd --add-port=${port}/tcp".`;
  return `No other device has connected yet. If someone is trying, the likely causes are:
- The firewall. ${firewall}
- Wi-Fi client isolation, which keeps devices apart on guest and school networks.
  Use cables or a phone's hotspot, with everyone on the same network.
- The browser tried https. Type the whole address, as in ${join}`;
}
