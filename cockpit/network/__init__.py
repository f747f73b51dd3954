"""Other computers: their addresses, the MQTT broker between them, and publishing to it."""
