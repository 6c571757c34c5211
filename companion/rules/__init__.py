"""What the rules of every game share. They need only the standard library."""
