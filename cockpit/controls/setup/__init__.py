"""The guided set-up: watch what the pilot moves, learn bindings from it, and save them."""
