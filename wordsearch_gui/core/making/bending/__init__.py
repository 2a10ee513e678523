"""Weaves bending words through a grid."""
