"""What a game is: its values, components, boards and solids, and the schema of its file."""
