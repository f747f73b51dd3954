"""Where readings come from: our own flight, a recording, or the network."""
