"""The parts of the Spire. It is a stack of square storeys, one for each zone, and the way goes once
round each. A side is built along +X from its corner, with the tower's wall on the left at Y = 0."""
