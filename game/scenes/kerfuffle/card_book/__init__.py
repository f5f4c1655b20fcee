"""Looking cards up, each with a right and a wrong example."""
