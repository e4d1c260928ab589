"""What every screen is built on: the app, the frame of a screen, and the ways between them."""
