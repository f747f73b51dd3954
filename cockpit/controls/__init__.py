"""Where `Controls` come from: a person at the joysticks and keyboard, or the demo's pilot."""
