"""Turns the scores in assets/music into tracker modules. docs/music.md describes their format."""
