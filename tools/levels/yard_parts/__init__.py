"""The parts of the Yard. Each leg is built along +X from its own origin, which is the middle of the
bastion that it leaves, and ends at the middle of the next."""
