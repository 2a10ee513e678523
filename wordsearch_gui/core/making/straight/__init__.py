"""Packs straight words into a grid."""
