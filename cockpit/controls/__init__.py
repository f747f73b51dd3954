"""Where `Controls` come from: a person at the joysticks and keyboard, a script, or the demo."""
