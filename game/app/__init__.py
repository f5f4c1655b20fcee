"""The window, the frame loop, the scene stack and the services that scenes share. It knows no screen."""
