"""Every setting of a game file, declared once. The loader, the checks and the JSON Schema all read these."""
