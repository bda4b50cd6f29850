"""The vocabulary of the eighteen courses: a trail, and each region's obstacles and scenery."""
