"""What the six trials share: how a course is laid out, and pieces to build it from."""
