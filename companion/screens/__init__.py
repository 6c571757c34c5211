"""The toolkit that games draw and ask with: state and time in; picture, lights and sound out."""
