"""Private networks, in which broadcasts and other people's games can reach nothing real."""
import subprocess

from lab.lab import Lab, Process, until

# With a user namespace this needs no privileges, and all of it vanishes with its last process.
UNSHARE = ["unshare", "--user", "--map-root-user", "--net", "--mount"]


def is_possible() -> bool:
    return subprocess.run([*UNSHARE, "true"], stderr=subprocess.DEVNULL).returncode == 0


class Networks:
    """Named hosts, with only loopback until they are plugged into a switch. None has a default route."""

    def __init__(self, lab: Lab, hosts: list[str]) -> None:
        ready = lab.folder() / "ready"
        self._holder: Process = lab.spawn(
            [*UNSHARE, "sh", "-c", 'mount -t tmpfs none /run && touch "$0" && exec sleep 3600', ready])
        until(ready.exists, "the namespace is made")
        self._outer = ["nsenter", "--target", str(self._holder.pid), "--user", "--net", "--mount",
                       "--preserve-credentials"]
        self._switches: set[str] = set()
        for host in hosts:
            self.ip(f"netns add {host}")
            self.ip(f"-n {host} link set lo up")

    def ip(self, command: str) -> str:
        return subprocess.check_output([*self._outer, "ip", *command.split()], text=True, timeout=30)

    def plug(self, host: str, switch: str, address: str) -> None:
        if switch not in self._switches:
            self._switches.add(switch)
            self.ip(f"link add name {switch} up type bridge")
        self.ip(f"link add {host}-{switch} up master {switch} type veth peer name {switch} netns {host}")
        self.ip(f"-n {host} address add {address} dev {switch}")
        self.ip(f"-n {host} link set dev {switch} up")
        until(lambda: "state UP" in self.ip(f"-n {host} link show dev {switch}")
              and "forwarding" in self.ip(f"-d link show {host}-{switch}"), "the link comes up")

    def on(self, host: str) -> list[str]:
        """The start of a command that runs there."""
        return [*self._outer, "ip", "netns", "exec", host]
