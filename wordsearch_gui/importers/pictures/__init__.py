"""Photos, screenshots and scans."""
