"""What the flight sounds like. No sound is recorded: all is made with numpy."""
